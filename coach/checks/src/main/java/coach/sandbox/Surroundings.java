package coach.sandbox;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import java.util.TimeZone;

/** What all the code in a JVM shares, and a sandbox must therefore replace and put back. */
record Surroundings(
    PrintStream out, PrintStream err, InputStream in, Locale locale, TimeZone zone) {
  private static final Surroundings CHECKED =
      new Surroundings(
          new Tap(false),
          new Tap(true),
          new StandardInput(),
          Locale.US,
          new java.util.SimpleTimeZone(0, "UTC"));

  static Surroundings checked() {
    return CHECKED;
  }

  static Surroundings now() {
    return new Surroundings(
        System.out, System.err, System.in, Locale.getDefault(), TimeZone.getDefault());
  }

  void install() {
    System.setOut(out);
    System.setErr(err);
    System.setIn(in);
    Locale.setDefault(locale);
    TimeZone.setDefault(zone);
  }
}
