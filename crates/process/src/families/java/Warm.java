import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.RandomAccessFile;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The warm JVM. run/protocol.rs describes the protocol.
 *
 * <p>Each run gets a new class loader, so that its static fields start afresh, and new standard
 * streams, which it may close. Its calls of System.exit are redirected to {@link #exit}.
 */
public final class Warm {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    private static File folder;
    private static volatile Run current;

    private Warm() {}

    /** The arguments are the folder of the program's classes and the name of its main class. */
    public static void main(String[] arguments) throws Exception {
        folder = new File(arguments[0]);
        Properties properties = System.getProperties();
        Locale locale = Locale.getDefault();
        try (FileInputStream requests = new FileInputStream("/dev/fd/3");
                OutputStream replies = new FileOutputStream("/dev/fd/4");
                RandomAccessFile exchange = new RandomAccessFile("/dev/fd/5", "rw")) {
            replies.write('.');
            ByteBuffer length = ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN);
            while (requests.read(length.array()) > 0) {
                ByteBuffer batch = ByteBuffer.allocate(length.getInt(0)).order(ByteOrder.LITTLE_ENDIAN);
                exchange.seek(0);
                exchange.readFully(batch.array());
                String[] words = new String(batch.array(), 20, batch.getInt(12), StandardCharsets.UTF_8).split("\0", -1);
                System.setProperties((Properties) properties.clone());
                Locale.setDefault(locale);
                TimeZone.setDefault(null);
                Thread.setDefaultUncaughtExceptionHandler(null);
                int threads = THREADS.getThreadCount();
                Run run = new Run(arguments[1], Arrays.copyOf(words, words.length - 1));
                current = run;
                long started = THREADS.getTotalStartedThreadCount();
                long began = System.nanoTime();
                run.start();
                boolean tidy = run.await(threads);
                // The CPU time of a thread that has ended is lost, so the clock stands in for it.
                boolean hadThreads = THREADS.getTotalStartedThreadCount() > started + 1;
                long nanoseconds = hadThreads ? System.nanoTime() - began : run.nanoseconds;
                exchange.write(result(run.code << 8, nanoseconds / 1000, !tidy));
                replies.write('.');
            }
        }
        Runtime.getRuntime().halt(0);
    }

    /** Stands in for System.exit. Whatever the program prints from here on is lost, as it would be. */
    public static void exit(int code) {
        Run run = current;
        if (!run.ended) {
            run.code = code & 0xff;
            run.ended = true;
        }
        throw new Exit();
    }

    private static byte[] result(int status, long microseconds, boolean restart) {
        ByteBuffer result = ByteBuffer.allocate(24).order(ByteOrder.LITTLE_ENDIAN);
        return result.putInt(status).putInt((int) microseconds).putInt(0).putInt(restart ? 1 : 0).array();
    }

    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;

        Exit() {
            super(null, null, false, false);
        }
    }

    /** The main thread of one run. */
    private static final class Run extends Thread {
        private final String mainClass;
        private final String[] arguments;
        volatile boolean ended;
        volatile int code;
        volatile long nanoseconds;

        Run(String mainClass, String[] arguments) {
            super("main");
            this.mainClass = mainClass;
            this.arguments = arguments;
        }

        @Override
        public void run() {
            System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in) {
                @Override
                public void close() {}
            }));
            System.setOut(printer(FileDescriptor.out));
            System.setErr(printer(FileDescriptor.err));
            try {
                Method main = Class.forName(mainClass, true, new Loader()).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) arguments);
            } catch (Throwable thrown) {
                if (!ended) {
                    code = 1;
                    System.err.print("Exception in thread \"main\" ");
                    (thrown instanceof InvocationTargetException ? thrown.getCause() : thrown).printStackTrace();
                }
            }
            nanoseconds = THREADS.getCurrentThreadCpuTime();
        }

        /** Waits as the JVM would. Returns whether no thread is left beyond the `threads` before. */
        boolean await(int threads) throws InterruptedException {
            for (Thread next = this; next != null; next = anyOtherUserThread(threads)) {
                while (next.isAlive() && !ended) {
                    next.join(20);
                }
                if (ended) {
                    next.join(20);
                    break;
                }
            }
            ended = true;
            return THREADS.getThreadCount() <= threads || anyOtherThread(true) == null;
        }

        private static Thread anyOtherUserThread(int threads) {
            return THREADS.getThreadCount() <= threads ? null : anyOtherThread(false);
        }

        private static Thread anyOtherThread(boolean daemonsToo) {
            Thread[] all = new Thread[Thread.activeCount() + 8];
            for (int index = Thread.enumerate(all) - 1; index >= 0; index--) {
                if (all[index] != Thread.currentThread() && (daemonsToo || !all[index].isDaemon())) {
                    return all[index];
                }
            }
            return null;
        }

        private PrintStream printer(FileDescriptor descriptor) {
            OutputStream stream = new FileOutputStream(descriptor) {
                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    if (!ended) {
                        super.write(bytes, offset, length);
                    }
                }

                @Override
                public void close() {}
            };
            // As the JVM's own, which nothing flushes at the end.
            return new PrintStream(new BufferedOutputStream(stream, 128), true);
        }
    }

    private static final class Loader extends ClassLoader {
        /** The length of each kind of constant, by its tag. A text, tag 1, says its own. */
        private static final int[] LENGTHS = {0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};

        private static final String EXIT_OWNER = Warm.class.getName();

        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                byte[] bytes = CLASSES.get(name);
                if (bytes == null) {
                    File file = new File(folder, name.replace('.', '/') + ".class");
                    if (name.equals(EXIT_OWNER) && !file.exists()) {
                        return Warm.class;
                    }
                    bytes = redirectExit(Files.readAllBytes(file.toPath()));
                    CLASSES.put(name, bytes);
                }
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
        }

        /** Adds Warm to the class's pool of constants, and points System.exit's entry at it. */
        private static byte[] redirectExit(byte[] original) throws IOException {
            ByteBuffer file = ByteBuffer.wrap(original.clone());
            int count = file.getChar(8);
            int[] entries = new int[count];
            int end = 10;
            for (int index = 1; index < count; index++) {
                entries[index] = end;
                int tag = file.get(end);
                end += tag == 1 ? 3 + file.getChar(end + 1) : LENGTHS[tag];
                // A long or a double takes two places.
                index += tag == 5 || tag == 6 ? 1 : 0;
            }
            for (int entry : entries) {
                boolean isMethod = entry != 0 && file.get(entry) == 10;
                if (isMethod
                        && nameAt(file, entries, entry + 1).equals("java/lang/System")
                        && nameAt(file, entries, entry + 3).equals("exit")) {
                    file.putChar(entry + 1, (char) (count + 1));
                }
            }
            file.putChar(8, (char) (count + 2));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream patched = new DataOutputStream(bytes);
            patched.write(file.array(), 0, end);
            patched.writeByte(1);
            patched.writeUTF(EXIT_OWNER);
            patched.writeByte(7);
            patched.writeChar(count);
            patched.write(original, end, original.length - end);
            return bytes.toByteArray();
        }

        /** The name of the class or the method whose index stands at `offset`. */
        private static String nameAt(ByteBuffer file, int[] entries, int offset) throws IOException {
            int text = entries[file.getChar(entries[file.getChar(offset)] + 1)] + 1;
            return new DataInputStream(new ByteArrayInputStream(file.array(), text, file.limit() - text)).readUTF();
        }
    }
}
