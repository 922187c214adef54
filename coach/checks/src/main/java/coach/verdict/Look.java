package coach.verdict;

/** What a terminal can show. Colour only ever repeats what the words say. */
public record Look(boolean colour, boolean unicode) {
  public static final String BOLD = "1";
  public static final String RED = "31";
  public static final String GREEN = "32";
  public static final String YELLOW = "33";
  public static final String CYAN = "36";

  /** The look of this process's standard output. */
  public static Look detect() {
    boolean wanted = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    boolean able = isTerminal() && !"dumb".equals(System.getenv("TERM"));
    String encoding =
        System.getProperty("stdout.encoding", System.getProperty("native.encoding", ""));
    return new Look(wanted && able, encoding.equalsIgnoreCase("UTF-8"));
  }

  /** Whether a person is at both ends. JDKs 22 to 24 have a console even in a pipe. */
  @SuppressWarnings("SystemConsoleNull")
  public static boolean isTerminal() {
    java.io.Console console = System.console();
    try {
      return console != null
          && (Boolean) java.io.Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJdk22) {
      return true;
    }
  }

  public String paint(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }

  /** Makes a {@link Screen}'s text ready for the terminal. */
  public String show(String screen) {
    return (unicode ? screen : Text.ascii(screen))
        .replaceAll("(?m)^\\[([#.]+)(\\] .*)", "[" + paint(GREEN, "$1") + paint(BOLD, "$2"))
        .replaceAll("(?m)(?<=^ {2,4})expected\\b", paint(GREEN, "$0"))
        .replaceAll("(?<= {2})(you gave|you printed|your board|your code)\\b", paint(RED, "$0"))
        .replaceAll("(?m)(?<=^ {2})(Try it|Edit|Read|Stuck\\?)(?= {3})", paint(CYAN, "$0"))
        .replaceAll("(?m)^ *You have finished .*", paint(GREEN, "$0"));
  }
}
