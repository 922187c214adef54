package coach.notebook;

import coach.course.Lexer;
import coach.course.Sources;
import coach.result.Failure;
import coach.result.Quote;
import coach.result.Symptom;
import coach.result.Verdict;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A stage cell cannot see what the other cells of its notebook declare. */
final class OrdinaryCells {
  private static final Pattern NAME = Pattern.compile("[\\p{L}\\w$]+");

  private OrdinaryCells() {}

  /** Says so, if the compiler points at a name that is declared there and nowhere else. */
  static Verdict blamed(Verdict verdict, Sources sources, Set<String> declaredThere) {
    Failure failure = verdict.failure();
    Quote quote = failure == null ? null : failure.quote();
    if (failure == null
        || quote == null
        || !(failure.symptom() instanceof Symptom.DoesNotCompile)) {
      return verdict;
    }
    Matcher name = NAME.matcher(quote.code());
    if (quote.column() < 0
        || quote.column() >= quote.code().length()
        || !name.region(quote.column(), quote.code().length()).lookingAt()
        || !declaredThere.contains(name.group())
        || isDeclared(name.group(), sources, quote.place().file())) {
      return verdict;
    }
    return verdict.with(
        failure.because(
            name.group()
                + " is declared in an ordinary cell, and a stage cell cannot see those."
                + " Move it into this cell. Beside a static method, it must be static too."));
  }

  private static boolean isDeclared(String name, Sources sources, String file) {
    Pattern declaration =
        Pattern.compile(
            "(?:\\b(?!return\\b|new\\b|else\\b)\\w+|\\w>|])\\s+" + Pattern.quote(name) + "\\b");
    return declaration.matcher(Lexer.code(sources.text(file).orElse(""))).find()
        || sources.files().keySet().stream().anyMatch(each -> each.endsWith("/" + name + ".java"));
  }
}
