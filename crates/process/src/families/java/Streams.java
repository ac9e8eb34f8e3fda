package sharkfuzz;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;

/** The standard streams of one run. The program may close or replace them. */
final class Streams {
    private static final String[] NAMES = System.getenv("SHARKFUZZ_CHANNELS").split("\\|");
    static final String REQUESTS = NAMES[0], REPLIES = NAMES[1], EXCHANGE = NAMES[2];

    private static final FileOutputStream STDOUT = new FileOutputStream(FileDescriptor.out);
    private static final FileOutputStream STDERR = new FileOutputStream(FileDescriptor.err);

    final Output out;
    final Output err;
    /** How many more bytes of output may be held in memory. Below 0, the rest is on the real streams. */
    int room;

    private Closeable[] opened = {};

    /** Holds the outputs in memory. `input` is null for the case that is on descriptor 0. */
    Streams(ByteArrayInputStream input, int room) {
        this.room = room;
        System.setIn(new BufferedInputStream(input != null ? input : new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        }));
        out = new Output(STDOUT);
        err = new Output(STDERR);
        install();
    }

    /** Opens stdin and stdout anew, for a program that may reach them in some other way too. */
    Streams() throws IOException {
        room = -1;
        FileInputStream stdin = new FileInputStream(NAMES[3]);
        FileOutputStream stdout = new FileOutputStream(NAMES[4], true);
        opened = new Closeable[] {stdin, stdout};
        Hooks.in = stdin.getFD();
        Hooks.out = stdout.getFD();
        Hooks.err = FileDescriptor.err;
        System.setIn(new BufferedInputStream(stdin));
        out = new Output(stdout);
        err = new Output(STDERR);
        install();
    }

    void close() throws IOException {
        for (Closeable stream : opened) {
            stream.close();
        }
    }

    /** As the JVM's own, which nothing flushes at the end. */
    private void install() {
        System.setOut(new PrintStream(new BufferedOutputStream(out, 128), true));
        System.setErr(new PrintStream(new BufferedOutputStream(err, 128), true));
    }

    final class Output extends OutputStream {
        final ByteArrayOutputStream held = new ByteArrayOutputStream();
        private final FileOutputStream real;

        private Output(FileOutputStream real) {
            this.real = real;
        }

        @Override
        public void write(int value) throws IOException {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            if (!Hooks.isOver) {
                room = Math.max(room - length, -1);
                (room < 0 ? real : held).write(bytes, offset, length);
            }
        }

        @Override
        public void close() throws IOException {
            if (opened.length > 0 && real != STDERR) {
                real.close();
            }
        }
    }
}
