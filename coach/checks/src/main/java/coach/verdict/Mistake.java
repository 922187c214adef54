package coach.verdict;

import java.util.List;

/** Fails a test with a finding. It has no stack trace, which would tell a learner nothing. */
public final class Mistake extends AssertionError {
  private static final long serialVersionUID = 1;

  private final Verdict verdict;

  public Mistake(Verdict verdict) {
    this(verdict, "\n" + new Screen(List.of(verdict.stage()), List.of(verdict)).text());
  }

  public Mistake(Verdict verdict, String message) {
    super(message);
    this.verdict = verdict;
    setStackTrace(new StackTraceElement[0]);
  }

  public Verdict verdict() {
    return verdict;
  }
}
