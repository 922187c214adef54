package coach.result;

import java.util.Locale;

/** How a stage stands. */
public enum Status {
  /** Not begun: its members are absent, or are still the starter's. */
  TODO,
  PASSED,
  /** It fails as it stands, but passes on top of right answers to the earlier stages. */
  CARRIED,
  FAILED;

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
