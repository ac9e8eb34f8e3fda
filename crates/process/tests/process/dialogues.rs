//! A solution and an interactor, joined by pipes.

use sharkfuzz_core::{Request, Verdict};
use sharkfuzz_process::{Dialogue, Job, Side};

use crate::harness::{build, needs, printed};

/// It answers guesses at the number in its file. It exits with 1 at a guess of 0, and with 2 at
/// the end of its input.
const INTERACTOR: &str = r#"#include <stdio.h>
    int main(int count, char **words) {
        int secret, guess;
        fscanf(fopen(words[1], "r"), "%d", &secret);
        while (scanf("%d", &guess) == 1) {
            if (guess == 0) return puts("!"), 1;
            puts(guess < secret ? "<" : "=");
            fflush(stdout);
            if (guess == secret) return fputs("found", fopen("log", "w")), 0;
        }
        return 2;
    }"#;

/// Each dialogue is held several times, as it must end in one way whichever side is quicker.
fn assert_each_time(body: &str, check: impl Fn(&Dialogue)) {
    let text = format!(
        "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n\
         char ask(int n) {{ char c = 0; printf(\"%d\\n\", n); fflush(stdout); scanf(\" %c\", &c); return c; }}\n\
         int main() {{ {body} }}"
    );
    let (solution, interactor) = (build("a.c", &text), build("interactor.c", INTERACTOR));
    let (arguments, files) = (&["secret".to_owned()], &[("secret", &b"2"[..])]);
    let job = Job { arguments, files, read_back: &["log"], ..Job::default() };
    for _ in 0..3 {
        check(&solution.interact(&interactor, job, Request::default()).unwrap());
    }
}

#[test]
fn a_dialogue_is_recorded_even_with_a_pause_in_it() {
    needs!("gcc");
    assert_each_time("for (int n = 1; ask(n) != '='; n++) usleep(30000);", |dialogue| {
        let (ours, theirs) = (Side::Solution, Side::Interactor);
        let turns = [(ours, "1\n"), (theirs, "<\n"), (ours, "2\n"), (theirs, "=\n")];
        assert_eq!(dialogue.turns, turns.map(|(side, words)| (side, words.into())));
        assert_eq!((dialogue.solution.code, dialogue.interactor.code), (Some(0), Some(0)));
        assert_eq!(printed(&dialogue.solution.outcome), "1\n2\n");
        assert_eq!(dialogue.interactor.files, [Some(b"found".into())]);
    });
}

#[test]
fn the_side_that_gave_up_first_is_told_from_the_one_that_followed() {
    needs!("gcc");
    for body in ["ask(0); abort();", "ask(0); for (;;) pause();"] {
        assert_each_time(body, |dialogue| {
            assert_eq!(
                (dialogue.ended_first, dialogue.interactor.code),
                (Side::Interactor, Some(1))
            );
            assert_ne!(dialogue.solution.outcome.verdict, Verdict::TimeLimit);
        });
    }
    assert_each_time("ask(1); abort();", |dialogue| {
        assert_eq!((dialogue.ended_first, dialogue.interactor.code), (Side::Solution, Some(2)));
        assert_eq!(dialogue.solution.outcome.verdict, Verdict::RuntimeError);
    });
}

#[test]
fn a_solution_that_reads_on_gets_the_end_of_its_input_and_one_that_floods_is_stopped() {
    needs!("gcc");
    assert_each_time("ask(2); while (getchar() != EOF); return 5;", |dialogue| {
        assert_eq!(dialogue.solution.code, Some(5));
    });
    assert_each_time("ask(2); for (;;) printf(\"%999d\", 1);", |dialogue| {
        assert_eq!(dialogue.solution.outcome.verdict, Verdict::OutputLimit);
    });
}

#[test]
fn either_side_may_close_its_output_and_go_on_reading() {
    needs!("gcc");
    let build = |body| build("a.c", &format!("#include <stdio.h>\nint main() {{ {body} }}"));
    let first = build("puts(\"1\"); fclose(stdout); return getchar() != '2';");
    let second = build("while (getchar() != EOF); puts(\"2\");");
    for (solution, interactor) in [(&first, &second), (&second, &first)] {
        let dialogue = solution.interact(interactor, Job::default(), Request::default()).unwrap();
        assert_eq!((dialogue.solution.code, dialogue.interactor.code), (Some(0), Some(0)));
    }
}

#[test]
#[cfg(all(target_os = "linux", not(feature = "portable")))]
fn a_slow_interactor_does_not_use_up_the_solution_s_time() {
    needs!("gcc");
    let build = |body| {
        build("a.c", &format!("#include <stdio.h>\n#include <unistd.h>\nint main() {{ {body} }}"))
    };
    let request =
        Request { cutoff: Some(std::time::Duration::from_millis(100)), ..Request::default() };
    let dialogue = build("getchar();").interact(&build("sleep(1);"), Job::default(), request);
    assert_eq!(dialogue.unwrap().solution.code, Some(0));
}

#[test]
#[cfg(all(target_os = "linux", not(feature = "portable")))]
fn a_missing_flush_is_a_deadlock() {
    needs!("gcc");
    assert_each_time("puts(\"1\"); getchar();", |dialogue| {
        assert!(dialogue.deadlocked && dialogue.turns.is_empty());
        assert_eq!(dialogue.solution.outcome.verdict, Verdict::TimeLimit);
    });
}
