package sharkfuzz;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A compiled class, read as far as we need. Chapter 4 of the JVM's specification gives the format. */
final class ClassFile {
    static final int TEXT = 1, CLASS = 7, FIELD = 9, METHOD = 10, INTERFACE_METHOD = 11, NAME_AND_TYPE = 12;
    static final int STATIC = 0x8, FINAL = 0x10, INTERFACE = 0x200, ENUM = 0x4000;
    /** The length of each kind of constant, by its tag. A text says its own. */
    private static final int[] LENGTHS = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

    final ByteBuffer bytes;
    /** Where each constant begins. */
    final int[] constants;

    final int constantsEnd;
    final int flags;
    final String name;
    final String parent;
    final List<Member> fields;
    final List<Member> methods;
    private final String[] texts;

    /** A field or a method. */
    static final class Member {
        int start;
        int flags;
        String name;
        /** Where its attribute `Code` or `ConstantValue` begins, or 0. */
        int content;
    }

    ClassFile(byte[] file) throws IOException {
        bytes = ByteBuffer.wrap(file);
        constants = new int[bytes.getChar(8)];
        texts = new String[constants.length];
        int end = 10;
        for (int index = 1; index < constants.length; index++) {
            constants[index] = end;
            int tag = file[end];
            if (tag == TEXT) {
                texts[index] = DataInputStream.readUTF(
                        new DataInputStream(new ByteArrayInputStream(file, end + 1, file.length)));
            }
            end += tag == TEXT ? 3 + bytes.getChar(end + 1) : LENGTHS[tag];
            // A long or a double takes two places.
            index += tag == 5 || tag == 6 ? 1 : 0;
        }
        constantsEnd = end;
        flags = bytes.getChar(end);
        name = className(bytes.getChar(end + 2));
        parent = className(bytes.getChar(end + 4));
        bytes.position(end + 8 + 2 * bytes.getChar(end + 6));
        fields = readMembers();
        methods = readMembers();
    }

    int tag(int constant) {
        return constants[constant] == 0 ? 0 : bytes.get(constants[constant]);
    }

    /** The text whose index stands at `offset`. */
    String textAt(int offset) {
        return texts[bytes.getChar(offset)];
    }

    String className(int constant) {
        return textAt(constants[constant] + 1);
    }

    /** The class in a reference to a field or a method. */
    String owner(int reference) {
        return className(bytes.getChar(constants[reference] + 1));
    }

    String memberName(int reference) {
        return textAt(constants[bytes.getChar(constants[reference] + 3)] + 1);
    }

    String memberType(int reference) {
        return textAt(constants[bytes.getChar(constants[reference] + 3)] + 3);
    }

    static boolean has(List<Member> members, String name) {
        for (Member member : members) {
            if (member.name.equals(name)) {
                return true;
            }
        }
        return false;
    }

    private List<Member> readMembers() {
        List<Member> members = new ArrayList<>();
        for (int left = bytes.getChar(); left > 0; left--) {
            Member member = new Member();
            member.start = bytes.position();
            member.flags = bytes.getChar(member.start);
            member.name = textAt(member.start + 2);
            int end = member.start + 8;
            for (int attributes = bytes.getChar(end - 2); attributes > 0; attributes--) {
                if (textAt(end).equals("Code") || textAt(end).equals("ConstantValue")) {
                    member.content = end;
                }
                end += 6 + bytes.getInt(end + 2);
            }
            bytes.position(end);
            members.add(member);
        }
        return members;
    }
}
