//! Java gives one result at every isolation, and no case sees another.

use std::time::Duration;

use sharkfuzz_core::{Isolation, Request, Solver, Verdict};
use sharkfuzz_messages::{Say, say};
use sharkfuzz_process::{Limits, MEGABYTE};

use crate::endings::{Row, assert_endings};
use crate::harness::{
    ISOLATIONS, Text, assert_as_fresh, at, build, build_with, needs, printed, run_all, settings,
    source,
};

fn with_main(members: &str, statements: &str) -> String {
    format!(
        "import java.io.*; import java.util.*; import static java.lang.System.out;
        public class Main {{ {members}
            public static void main(String[] words) throws Exception {{ {statements} }} }}"
    )
}

fn assert_all_end_alike(rows: &[Row]) {
    let branch = |number, code: &str| format!("if (n == {number}) {{ {code} }}\n");
    let members = "static int deep(int n) { return n == 0 ? 0 : deep(n - 1) + 1; }
        static class Bad { static int n = 1 / deep(0); }";
    assert_endings("a.java", rows, branch, |all| {
        with_main(members, &format!("int n = new Scanner(System.in).nextInt();\n{all}"))
    });
}

#[test]
fn endings() {
    needs!("javac");
    assert_all_end_alike(&[
        ("out.print(1);", "AC", "1"),
        ("out.write('1');", "AC", ""),
        ("out.print(1); out.close(); out.print(2); System.exit(256);", "AC", "1"),
        (
            "try { System.exit(0); } catch (Throwable t) { for (;;); } finally { out.print(1); }",
            "AC",
            "",
        ),
        ("out.print(deep(1000000));", "AC", "1000000"),
        ("try { System.exit(3); } finally { System.exit(0); }", "RE", "exit code 3"),
        ("out.print(words[3]);", "RE", "ArrayIndexOutOfBoundsException"),
        ("out.print(Bad.n);", "RE", "ArithmeticException"),
        ("for (;;) try { n++; } catch (Throwable t) { }", "TLE", "stopped"),
        ("out.print(new long[1 << 30].length);", "MLE", "OutOfMemoryError"),
        ("out.print(new int[100_000_000].length);", "MLE", "300 MB"),
        ("for (;;) out.print(new char[9999]);", "OLE", "4 MB"),
    ]);
}

#[test]
fn endings_with_threads_and_descriptors() {
    needs!("javac");
    assert_all_end_alike(&[
        ("new Thread(null, () -> out.print(deep(9)), \"deep\", 1 << 26).start();", "AC", "9"),
        (
            "PrintWriter w = new PrintWriter(new FileOutputStream(FileDescriptor.out));
          try { w.print(1); System.exit(0); } finally { w.flush(); }",
            "AC",
            "",
        ),
        (
            "out.print(1); new FileOutputStream(FileDescriptor.out).close(); out.print(2);",
            "AC",
            "1",
        ),
        ("new Thread(() -> System.exit(0)).start(); Thread.sleep(100000);", "AC", ""),
        ("new Thread(() -> { for (;;); }).start(); System.exit(4);", "RE", "exit code 4"),
        ("new Thread(() -> { for (;;); }).start();", "TLE", "stopped"),
    ]);
}

#[test]
fn statics_are_initialized_anew_and_in_the_same_order() {
    needs!("javac");
    let members = r#"
        static final Scanner IN = new Scanner(System.in);
        static final int[] COUNTS = {1, 2};
        static final String CONSTANT = "constant";
        static long total; static double share; static boolean seen; static int[][] huge = new int[2000][2000];
        static int n = IN.nextInt();
        static int log(String word) { out.print(word + " "); return n; }
        static class Base { static int made = log("base"); }
        static class Table extends Base { static int[] cells = new int[log("table")]; Table(int unused) { made++; } }
        static class Late { static int calls = log("late"); static int next() { return calls++; } }
        enum Way { UP, DOWN; int steps; }
        record Cell(int row) { static int count; Cell { count++; } }"#;
    let statements = r#"
        out.println(COUNTS[0]++ + CONSTANT + total++ + share++ + seen + huge[n][n]++ + Way.UP.steps++);
        seen = true;
        n += 2;
        if (n == 3) log("made " + Table.made);
        if (n > 3) log(new Table(log("argument")) == null ? "" : Table.cells.length + " " + Table.made);
        java.util.function.IntSupplier next = Late::next;
        for (int i = 0; i < n; i++) {
            switch (Way.values()[i % 2]) { case UP: log("" + next.getAsInt()); break; default: log("down"); }
            switch (i) { case 0: case 1: case 2: total += 1000; continue; case 3: total--; }
            switch (i * 1000) { case 0: break; case 4000: i += 1000; break; case 900000: return; }
        }
        System.err.printf("%s %d %d %.1f%n", new Cell(n), Cell.count, total, 0.5);
        Locale.setDefault(Locale.GERMANY);
        if (n == 7) { out.print(new char[300000]); System.err.print(new char[300000]); }
        if (n == 8) throw new IllegalStateException(new IOException("cause"));
        System.in.close(); out.close(); System.setErr(null);"#;
    let inputs = ["0 unread", "1", "2", "5", "6", "3"];
    assert_as_fresh(&build("a.java", &with_main(members, statements)), &inputs, Isolation::Reset);
}

#[test]
fn statics_that_are_out_of_reach_are_loaded_anew() {
    needs!("javac");
    let members = "interface Shared { int[] COUNT = {0}; } enum Way { UP; int steps; }";
    let statements = r#"out.print(Shared.COUNT[0]++ + " " + Way.valueOf("UP").steps++ + EnumSet.allOf(Way.class));"#;
    assert_as_fresh(&build("a.java", &with_main(members, statements)), &["", ""], Isolation::Reset);
}

#[test]
fn what_cannot_be_undone_gets_a_jvm_of_its_own() {
    needs!("javac");
    for statements in [
        "Runtime.getRuntime().addShutdownHook(new Thread(() -> out.print(1)));",
        r#"out.print(System.setProperty("mark", "1"));"#,
        "Thread t = new Thread() { { setDaemon(true); } public void run() { for (;;); } }; t.start();",
    ] {
        assert_as_fresh(&build("a.java", &with_main("", statements)), &[""], Isolation::Fresh);
    }
}

#[test]
fn a_template_that_looks_for_a_debugger_or_an_array_shares_a_process() {
    needs!("javac");
    let statements = r#"
        Object options = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
        out.print(options.toString().contains("jdwp") + " " + options.getClass().isArray());"#;
    assert_as_fresh(&build("a.java", &with_main("", statements)), &["", ""], Isolation::Reset);
}

#[test]
fn a_hang_in_a_batch_is_stopped_alone() {
    needs!("javac");
    let program = build("a.java", &with_main("", "int c = System.in.read(); while (c == 'h');"));
    let request = Request { cutoff: Some(Duration::from_millis(400)), ..Request::default() };
    let inputs = ["a", "h", "b"];
    for (outcome, input) in run_all(&program, &inputs, request).iter().zip(inputs) {
        let verdict = if input == "h" { Verdict::TimeLimit } else { Verdict::Accepted };
        assert_eq!((outcome.verdict, outcome.isolation), (verdict, Isolation::Reset));
    }
}

#[test]
fn only_the_resident_part_of_the_heap_counts() {
    needs!("javac");
    let limits = Limits { memory: 128 * MEGABYTE, ..Limits::default() };
    let request = source("a.java", &with_main("", "out.print(new int[50_000_000].length);"));
    let program = build_with(settings(), &request, limits);
    for isolation in ISOLATIONS {
        let outcome = program.run(&Text(String::new()), at(isolation)).unwrap();
        assert_eq!((outcome.verdict, &*printed(&outcome)), (Verdict::Accepted, "50000000"));
    }
}

#[test]
fn the_short_forms_of_main_run_with_a_note() {
    needs!("javac");
    for text in [
        "import java.util.List; // class A {\nint n = 1;\nvoid main() {\nIO.print(List.of(IO.readln()).get(n--)); }",
        "public class Main {\nint n = 1;\nvoid main(String[] a) {\nSystem.out.print(a[n]); } }",
    ] {
        let program = build("a.java", text);
        assert_eq!(program.notes(), [say::JavaShortMain.message()]);
        let outcome = program.run(&Text("7".into()), Request::default()).unwrap();
        assert!(outcome.stderr.contains("at Main.main(a.java:4)"), "{outcome:?}");
    }
}
