package sharkfuzz;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A program's classes, and what they ask of the library. It is known before any case is run. */
final class Survey {
    /** Classes that keep nothing from one run to the next. A name that ends in * is a prefix. */
    private static final String[] HARMLESS = ("java/math/* java/text/* java/time/* java/nio/charset/*"
                    + " java/nio/ByteBuffer java/nio/CharBuffer java/util/function/* java/util/regex/*"
                    + " java/util/stream/* java/util/concurrent/atomic/* java/util/concurrent/Concurrent*"
                    + " java/util/concurrent/Linked* java/util/concurrent/ArrayBlockingQueue"
                    + " java/util/concurrent/BlockingQueue java/util/concurrent/ThreadLocalRandom"
                    + " java/awt/Point java/awt/Polygon java/awt/Rectangle java/awt/geom/*"
                    + " java/security/MessageDigest java/security/SecureRandom java/lang/runtime/*"
                    + " java/lang/invoke/LambdaMetafactory java/lang/invoke/StringConcatFactory"
                    + " java/lang/management/ManagementFactory java/lang/management/RuntimeMXBean"
                    + " java/lang/reflect/Array [*")
            .split(" ");
    /** The same for java.lang. */
    private static final String LANGUAGE = " Appendable AutoCloseable Boolean Byte CharSequence Character"
            + " Comparable Double Enum Float Integer Iterable Long Math Number Object Record Runnable Short"
            + " StrictMath String StringBuffer StringBuilder Throwable ";
    /** The harmless members of other classes of java.lang. */
    private static final String MEMBERS = " Class.desiredAssertionStatus Class.getName Class.getSimpleName"
            + " Class.getComponentType Class.isArray Class.isInstance IO.print IO.println"
            + " Runtime.availableProcessors Runtime.freeMemory Runtime.gc Runtime.getRuntime"
            + " Runtime.totalMemory System.arraycopy System.currentTimeMillis System.err System.exit"
            + " System.gc System.getProperty System.getenv System.identityHashCode System.in"
            + " System.lineSeparator System.nanoTime System.out System.setErr System.setIn System.setOut"
            + " Thread.<init> Thread.join Thread.run Thread.setPriority Thread.setUncaughtExceptionHandler"
            + " Thread.sleep Thread.start ";
    /** What is not harmless in java.io, java.nio.file and java.util, by class or by member. */
    private static final String HARMFUL = " Console ObjectInputStream ObjectOutputStream ResourceBundle"
            + " ServiceLoader TimeZone Timer deleteOnExit getStackTrace parallel parallelSort parallelStream ";

    final Map<String, ClassFile> classes = new HashMap<>();
    /** Those with a static initializer of their own or of a parent. The index is the class's number. */
    final List<String> initialized = new ArrayList<>();

    boolean isHarmless = true;
    /** Whether it may reach its standard streams by a descriptor or a path. */
    boolean usesFiles;

    boolean usesThreads;
    /** Whether some static state is out of our reach, so that each run must load the classes anew. */
    boolean needsReloading;

    private boolean hasEnum;
    private boolean listsEnum;

    Survey(File folder) throws IOException {
        read(folder);
        for (ClassFile file : classes.values()) {
            for (ClassFile each = file; each != null; each = classes.get(each.parent)) {
                if (ClassFile.has(each.methods, "<clinit>")) {
                    initialized.add(file.name);
                    needsReloading |= (file.flags & ClassFile.INTERFACE) != 0;
                    break;
                }
            }
            hasEnum |= (file.flags & ClassFile.ENUM) != 0;
            isHarmless &= !ClassFile.has(file.methods, "finalize");
            for (int constant = 1; constant < file.constants.length; constant++) {
                if (file.tag(constant) >= ClassFile.FIELD && file.tag(constant) <= ClassFile.INTERFACE_METHOD) {
                    note(file, constant);
                }
            }
        }
        // The library remembers an enum's constants once it has listed them.
        needsReloading |= hasEnum && listsEnum;
    }

    /** The class that declares a field or a method, or else the first in the library that may. */
    String declarer(ClassFile file, int reference) {
        String owner = file.owner(reference);
        for (ClassFile each = classes.get(owner); each != null; each = classes.get(owner)) {
            List<ClassFile.Member> members = file.tag(reference) == ClassFile.FIELD ? each.fields : each.methods;
            if (ClassFile.has(members, file.memberName(reference))) {
                break;
            }
            owner = each.parent;
        }
        return owner;
    }

    private void note(ClassFile file, int reference) {
        String owner = declarer(file, reference);
        String member = file.memberName(reference);
        if (classes.containsKey(owner)) {
            listsEnum |= member.equals("valueOf");
            return;
        }
        String place = owner.substring(0, owner.lastIndexOf('/') + 1);
        String name = owner.substring(place.length());
        boolean isThrowable = name.endsWith("Exception") || name.endsWith("Error");
        listsEnum |= name.equals("EnumMap") || name.equals("EnumSet") || member.equals("enumSwitch");
        listsEnum |= name.equals("Enum") && member.equals("valueOf") && (file.flags & ClassFile.ENUM) == 0;
        usesThreads |= name.equals("Thread");
        usesFiles |= !isThrowable && (name.contains("File") || place.equals("java/nio/file/"));
        usesFiles |= lists(" Formatter PrintStream PrintWriter ", name)
                && member.equals("<init>")
                && file.memberType(reference).startsWith("(Ljava/lang/String;");
        isHarmless &= !lists(HARMFUL, name) && !lists(HARMFUL, member);
        if (place.equals("java/lang/")) {
            isHarmless &= isThrowable || lists(LANGUAGE, name) || lists(MEMBERS, name.concat(".").concat(member));
        } else if (!lists(" java/io/ java/nio/file/ java/util/ ", place)) {
            isHarmless &= isListedAsHarmless(owner);
        }
    }

    private static boolean isListedAsHarmless(String owner) {
        for (String entry : HARMLESS) {
            if (entry.endsWith("*") ? owner.regionMatches(0, entry, 0, entry.length() - 1) : owner.equals(entry)) {
                return true;
            }
        }
        return false;
    }

    private static boolean lists(String words, String word) {
        return words.contains(" ".concat(word).concat(" "));
    }

    private void read(File folder) throws IOException {
        for (File entry : folder.listFiles()) {
            if (entry.isDirectory()) {
                read(entry);
            } else if (entry.getName().endsWith(".class")) {
                try (RandomAccessFile file = new RandomAccessFile(entry, "r")) {
                    byte[] bytes = new byte[(int) file.length()];
                    file.readFully(bytes);
                    ClassFile parsed = new ClassFile(bytes);
                    classes.put(parsed.name, parsed);
                }
            }
        }
    }
}
