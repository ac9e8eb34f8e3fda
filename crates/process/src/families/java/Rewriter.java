package sharkfuzz;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Makes a class fit to be run many times, by pointing it at {@link Hooks}.
 *
 * <ul>
 *   <li>Its static initializer becomes a method, called wherever the JVM would have initialized it.
 *   <li>Every loop asks whether the run is over, and no handler can catch the answer.
 *   <li>System.exit and the standard descriptors become those of the run.
 * </ul>
 *
 * The stack maps are dropped, so the JVM must not verify the result.
 */
final class Rewriter {
    static final String INITIALIZER = "static$initializer";

    private static final int SIPUSH = 17, WIDE_IINC = 132, FIRST_JUMP = 153, GOTO = 167, TABLESWITCH = 170;
    private static final int LOOKUPSWITCH = 171, GETSTATIC = 178, PUTSTATIC = 179, INVOKESTATIC = 184;
    private static final int NEW = 187, ATHROW = 191, WIDE = 196, IFNULL = 198, IFNONNULL = 199;
    /** The length of each instruction, by its opcode. With 0 it varies, and with - we cannot take it. */
    private static final String LENGTHS = "1111111111111111" + "2323322222111111" + "1111111111111111"
            + "1111112222211111" + "1111111111111111" + "1111111111111111" + "1111111111111111"
            + "1111111111111111" + "1111311111111111" + "1111111113333333" + "33333333--001111"
            + "1133333335532311" + "33--0433--";

    private final Survey survey;
    private final ClassFile file;
    private final ByteBuffer bytes;
    private final String mainClass;
    private final ByteArrayOutputStream added = new ByteArrayOutputStream();
    private int constantCount;
    private final int hooks, stop, poll, initialize;

    Rewriter(Survey survey, ClassFile file, String mainClass) throws IOException {
        this.survey = survey;
        this.file = file;
        this.mainClass = mainClass;
        bytes = ByteBuffer.wrap(file.bytes.array().clone());
        constantCount = file.constants.length;
        hooks = add(ClassFile.CLASS, text("sharkfuzz/Hooks"));
        stop = add(ClassFile.CLASS, text("sharkfuzz/Hooks$Stop"));
        poll = add(ClassFile.METHOD, hooks, add(ClassFile.NAME_AND_TYPE, text("poll"), text("()V")));
        initialize = add(ClassFile.METHOD, hooks, add(ClassFile.NAME_AND_TYPE, text("initialize"), text("(I)V")));
    }

    /** Throws UnsupportedOperationException for code that it cannot keep the meaning of. */
    byte[] rewrite() throws IOException {
        redirectReferences();
        if (!survey.needsReloading) {
            makeStaticsResettable();
        }
        bytes.putChar(8, (char) constantCount);
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        whole.write(bytes.array(), 0, file.constantsEnd);
        added.writeTo(whole);
        int copied = file.constantsEnd;
        for (ClassFile.Member method : file.methods) {
            if (method.content != 0) {
                whole.write(bytes.array(), copied, method.content + 2 - copied);
                whole.write(code(method));
                copied = method.content + 6 + bytes.getInt(method.content + 2);
            }
        }
        whole.write(bytes.array(), copied, bytes.limit() - copied);
        return whole.toByteArray();
    }

    private void redirectReferences() {
        for (int constant = 1; constant < file.constants.length; constant++) {
            int tag = file.tag(constant);
            boolean isDescriptor = tag == ClassFile.FIELD && file.owner(constant).equals("java/io/FileDescriptor");
            boolean isExit = tag == ClassFile.METHOD
                    && file.owner(constant).equals("java/lang/System")
                    && file.memberName(constant).equals("exit");
            if (isDescriptor || isExit) {
                bytes.putChar(file.constants[constant] + 1, (char) hooks);
            }
        }
    }

    private void makeStaticsResettable() throws IOException {
        for (ClassFile.Member field : file.fields) {
            if ((field.flags & ClassFile.STATIC) != 0 && field.content == 0) {
                bytes.putChar(field.start, (char) (field.flags & ~ClassFile.FINAL));
            }
        }
        for (ClassFile.Member method : file.methods) {
            if (method.name.equals("<clinit>")) {
                bytes.putChar(method.start + 2, (char) text(INITIALIZER));
            }
        }
    }

    /** A method's attribute `Code`, from its length on. */
    private byte[] code(ClassFile.Member method) {
        int start = method.content + 14;
        int length = bytes.getInt(start - 4);
        ByteBuffer out = ByteBuffer.allocate(8 * bytes.getInt(method.content + 2) + 64);
        out.putInt(0).putChar((char) (bytes.getChar(start - 8) + 1)).putChar(bytes.getChar(start - 6)).putInt(0);
        int base = out.position();
        if ((method.flags & ClassFile.STATIC) != 0 || method.name.equals("<init>")) {
            putInitialization(out, file.name);
        }
        // For each instruction, where a jump to it must now land, and where it now stands.
        int[] landings = new int[length + 1], places = new int[length];
        for (int at = 0; at < length; at += instructionLength(start, at)) {
            landings[at] = out.position() - base;
            putHook(out, start + at);
            places[at] = out.position() - base;
            out.put(bytes.array(), start + at, instructionLength(start, at));
        }
        int end = landings[length] = out.position() - base;
        require(end < Character.MAX_VALUE);
        for (int at = 0; at < length; at += instructionLength(start, at)) {
            moveJumps(out, base, at, places[at], instructionLength(start, at), landings);
        }
        out.put((byte) ATHROW).putInt(base - 4, end + 1);

        bytes.position(start + length);
        int handlers = bytes.getChar();
        out.putChar((char) (handlers == 0 ? 0 : handlers + 1));
        if (handlers > 0) {
            out.putChar((char) 0).putChar((char) end).putChar((char) end).putChar((char) stop);
        }
        for (int left = 4 * handlers; left > 0; left--) {
            out.putChar(left % 4 == 1 ? bytes.getChar() : (char) landings[bytes.getChar()]);
        }
        putLineNumbers(out, landings);
        return Arrays.copyOf(out.putInt(0, out.position() - 4).array(), out.position());
    }

    /** What is put in has a length that 4 divides, which keeps the padding of switches right. */
    private void putHook(ByteBuffer out, int at) {
        int opcode = bytes.get(at) & 0xff;
        if (isJump(opcode) && bytes.getShort(at + 1) <= 0) {
            out.put((byte) INVOKESTATIC).putChar((char) poll).put((byte) 0);
        } else if (opcode == GETSTATIC || opcode == PUTSTATIC || opcode == NEW) {
            int constant = bytes.getChar(at + 1);
            String owner = opcode == NEW ? file.className(constant) : survey.declarer(file, constant);
            if (!owner.equals(file.name)) {
                putInitialization(out, owner);
            }
        }
    }

    private void putInitialization(ByteBuffer out, String name) {
        int number = survey.initialized.indexOf(name);
        if (number >= 0 && !survey.needsReloading && !name.equals(mainClass)) {
            out.put((byte) SIPUSH).putChar((char) number);
            out.put((byte) INVOKESTATIC).putChar((char) initialize).putChar((char) 0);
        }
    }

    private static void moveJumps(ByteBuffer out, int base, int old, int place, int length, int[] landings) {
        int at = base + place;
        int opcode = out.get(at) & 0xff;
        if (isJump(opcode)) {
            int distance = landings[old + out.getShort(at + 1)] - place;
            require(distance == (short) distance);
            out.putShort(at + 1, (short) distance);
        } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
            // The default comes first, and both kinds have their next jump 12 bytes after it.
            int first = at + 4 - place % 4;
            int step = opcode == TABLESWITCH ? 4 : 8;
            for (int jump = first; jump < at + length; jump += jump == first ? 12 : step) {
                out.putInt(jump, landings[old + out.getInt(jump)] - place);
            }
        }
    }

    /** Of the attributes that follow the handlers, only the line numbers are kept. */
    private void putLineNumbers(ByteBuffer out, int[] landings) {
        int count = out.position();
        out.putChar((char) 0);
        for (int left = bytes.getChar(); left > 0; left--) {
            int at = bytes.position();
            int end = at + 6 + bytes.getInt(at + 2);
            if (file.textAt(at).equals("LineNumberTable")) {
                out.putChar(count, (char) (out.getChar(count) + 1)).put(bytes.array(), at, 8);
                for (int line = at + 8; line < end; line += 4) {
                    out.putChar((char) landings[bytes.getChar(line)]).putChar(bytes.getChar(line + 2));
                }
            }
            bytes.position(end);
        }
    }

    private int instructionLength(int start, int at) {
        int opcode = bytes.get(start + at) & 0xff;
        require(LENGTHS.charAt(opcode) != '-');
        int padded = 4 - at % 4;
        int table = start + at + padded;
        switch (opcode) {
            case TABLESWITCH:
                return padded + 16 + 4 * (bytes.getInt(table + 8) - bytes.getInt(table + 4));
            case LOOKUPSWITCH:
                return padded + 8 + 8 * bytes.getInt(table + 4);
            case WIDE:
                return (bytes.get(start + at + 1) & 0xff) == WIDE_IINC ? 6 : 4;
            default:
                return LENGTHS.charAt(opcode) - '0';
        }
    }

    private static boolean isJump(int opcode) {
        return opcode >= FIRST_JUMP && opcode <= GOTO || opcode == IFNULL || opcode == IFNONNULL;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new UnsupportedOperationException();
        }
    }

    private int text(String text) throws IOException {
        added.write(ClassFile.TEXT);
        new DataOutputStream(added).writeUTF(text);
        return constantCount++;
    }

    private int add(int tag, int... parts) throws IOException {
        added.write(tag);
        for (int part : parts) {
            new DataOutputStream(added).writeChar(part);
        }
        return constantCount++;
    }
}
