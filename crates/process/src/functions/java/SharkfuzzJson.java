/** Put after a function in Java. The source may have classes of any name, so ours are in full. */
class SharkfuzzJson {
    final java.lang.StringBuilder out = new java.lang.StringBuilder("\u001e");
    private final java.io.PrintStream stdout = java.lang.System.out;
    private byte[] in = new byte[256];
    private int at;

    final void load() throws java.io.IOException {
        for (int size = 0, more; (more = java.lang.System.in.read(in, size, in.length - size)) > 0; ) {
            size += more;
            if (size == in.length) in = java.util.Arrays.copyOf(in, 2 * size);
        }
    }

    final byte next() {
        while (in[at] == ',' || in[at] == '\n' || in[at] == '\r') at++;
        return in[at];
    }

    final void open() {
        next();
        at++;
    }

    /** Opens a list, and looks ahead for its length. */
    final int count() {
        open();
        int count = in[at] == ']' ? 0 : 1;
        boolean isText = false;
        for (int ahead = at, depth = 0; depth >= 0; ahead++) {
            byte sign = in[ahead];
            if (sign == '"') isText = !isText;
            else if (sign == '\\') ahead++;
            else if (isText) continue;
            else if (sign == '[') depth++;
            else if (sign == ']') depth--;
            else if (sign == ',' && depth == 0) count++;
        }
        return count;
    }

    /** Passes the end of a list, if that comes next. */
    final boolean hasMore() {
        if (next() != ']') return true;
        at++;
        return false;
    }

    final java.lang.String word() {
        next();
        int start = at;
        while (in[at] > ' ' && in[at] != ',' && in[at] != ']') at++;
        return new java.lang.String(in, start, at - start, java.nio.charset.StandardCharsets.ISO_8859_1);
    }

    final long whole(int bits) {
        long value = java.lang.Long.parseLong(word());
        if (value << (64 - bits) >> (64 - bits) == value) return value;
        throw new java.lang.IllegalArgumentException(new java.lang.StringBuilder("the argument ")
                .append(value).append(" does not fit its parameter's type").toString());
    }

    final double real() {
        return java.lang.Double.parseDouble(word());
    }

    final boolean truth() {
        return word().equals("true");
    }

    final java.lang.String text() {
        open();
        // Without its escapes a text is no longer, so it is written over itself.
        int start = at, end = at;
        while (in[at] != '"') {
            byte letter = in[at++];
            if (letter == '\\') {
                int known = "bfnrt".indexOf(letter = in[at++]);
                if (known >= 0) {
                    letter = (byte) "\b\f\n\r\t".charAt(known);
                } else if (letter == 'u') {
                    letter = (byte) (16 * (in[at + 2] - '0') + java.lang.Character.digit(in[at + 3], 16));
                    at += 4;
                }
            }
            in[end++] = letter;
        }
        at++;
        return new java.lang.String(in, start, end - start, java.nio.charset.StandardCharsets.UTF_8);
    }

    final void answer(java.lang.Object value) {
        write(value);
        finish();
    }

    final void answerStart(java.lang.Object array, long length) {
        if (length < 0 || length > java.lang.reflect.Array.getLength(array)) {
            throw new java.lang.IllegalStateException("the length that was returned is outside the array");
        }
        out.append('[');
        for (int index = 0; index < length; index++) add(java.lang.reflect.Array.get(array, index));
        close();
        finish();
    }

    final void finish() {
        stdout.print(out.append('\n'));
        stdout.flush();
    }

    void write(java.lang.Object value) {
        if (value instanceof java.lang.CharSequence || value instanceof java.lang.Character) {
            out.append('"');
            for (char letter : value.toString().toCharArray()) {
                if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                    out.append('\\').append('u').append(java.lang.Integer.toHexString(letter | 0x10000), 1, 5);
                } else {
                    out.append(letter);
                }
            }
            out.append('"');
        } else if (value instanceof java.lang.Iterable) {
            out.append('[');
            for (java.lang.Object element : (java.lang.Iterable<?>) value) add(element);
            close();
        } else if (value == null || value instanceof java.lang.Number || value instanceof java.lang.Boolean) {
            out.append(value);
        } else {
            out.append('[');
            int length = java.lang.reflect.Array.getLength(value);
            for (int index = 0; index < length; index++) {
                if (value instanceof int[]) out.append(((int[]) value)[index]).append(',');
                else add(java.lang.reflect.Array.get(value, index));
            }
            close();
        }
    }

    final void add(java.lang.Object element) {
        write(element);
        out.append(',');
    }

    final void close() {
        if (out.charAt(out.length() - 1) == ',') out.setLength(out.length() - 1);
        out.append(']');
    }

    static void refuseCycle(int nodes) {
        if (nodes > 2_000_000) throw new java.lang.IllegalStateException("the nodes of the answer form a cycle");
    }
}
