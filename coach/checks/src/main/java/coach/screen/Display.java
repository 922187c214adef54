package coach.screen;

import coach.course.Text;
import java.io.File;
import java.util.Map;
import java.util.stream.Stream;

/** What a terminal can show. */
public record Display(boolean colour, boolean unicode) {

  /** The look of this process's standard output. */
  public static Display detect() {
    return detect(knowsColourCodes(File.separatorChar == '\\', System.getenv()));
  }

  /** The same for a screen that JLine draws, which has colour in any Windows console. */
  public static Display fullScreen() {
    return detect(true);
  }

  /** The classic Windows console prints the codes as text. The newer ones say who they are. */
  static boolean knowsColourCodes(boolean isWindows, Map<String, String> environment) {
    return !isWindows
        || Stream.of("WT_SESSION", "TERM_PROGRAM", "TERMINAL_EMULATOR")
            .anyMatch(environment::containsKey)
        || "ON".equals(environment.get("ConEmuANSI"));
  }

  private static Display detect(boolean knowsCodes) {
    boolean wanted = System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    boolean able = knowsCodes && isTerminal() && !"dumb".equals(System.getenv("TERM"));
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
