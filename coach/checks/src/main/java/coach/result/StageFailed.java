package coach.result;

/**
 * How a failure gets out of a JUnit test. It has no stack trace, which would tell a learner
 * nothing.
 */
public final class StageFailed extends AssertionError {
  private static final long serialVersionUID = 1;

  private final Verdict verdict;

  public StageFailed(Verdict verdict, String message) {
    super(message);
    this.verdict = verdict;
    setStackTrace(new StackTraceElement[0]);
  }

  public Verdict verdict() {
    return verdict;
  }
}
