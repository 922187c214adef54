package coach.screen;

import coach.course.Text;

/** What a terminal can show. */
public record Display(boolean colour, boolean unicode) {

  /** The look of this process's standard output. */
  public static Display detect() {
    boolean wanted = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    boolean able = isTerminal() && !"dumb".equals(System.getenv("TERM"));
    String encoding =
        System.getProperty("stdout.encoding", System.getProperty("native.encoding", ""));
    return new Display(wanted && able, encoding.equalsIgnoreCase("UTF-8"));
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

  /** Makes text in {@link Colour} ready for the terminal. */
  public String show(String screen) {
    String text = colour ? screen : Colour.strip(screen);
    return unicode ? text : Text.ascii(text);
  }
}
