package coach.build;

import static java.util.stream.Collectors.joining;

import coach.course.Resources;
import coach.course.Text;
import coach.result.Failure;
import coach.result.Place;
import coach.result.Symptom;
import coach.source.Lexer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Puts one of javac's errors in plain words, chosen by its diagnostic code. */
final class CompileError {
  private static final Properties WORDS = load();
  private static final Pattern SYMBOL = Pattern.compile("symbol: +(\\w+) ([\\w$]+)");
  private static final Pattern CONVERSION =
      Pattern.compile(
          "(\\S+) cannot be converted to (\\S+)|lossy conversion from (\\S+) to (\\S+)");

  private final String file;
  private final String text;
  private final String code;
  private final String key;
  private final String message;
  private final int position;

  /** The text and the position are those of the file as the learner wrote it. */
  CompileError(Diagnostic<?> error, String file, String text, int position) {
    this.file = file;
    this.text = text;
    this.code = Lexer.code(text);
    this.key = String.valueOf(error.getCode()).replace("compiler.err.", "");
    this.message = error.getMessage(Locale.ROOT).replaceAll("\\b([a-z]+\\.){2,}(?=[A-Z])", "");
    this.position = Math.max(0, Math.min(position, text.length()));
  }

  private static Properties load() {
    Properties words = new Properties();
    try {
      words.load(new java.io.StringReader(Resources.text("coach/build/errors.properties")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }

  SourceError problem() {
    Place place = new Place(file, Lexer.line(text, position));
    String says =
        message
            .lines()
            .limit(2)
            .map(line -> Text.cut(line.strip().replaceAll(" +", " "), 140))
            .collect(joining("; "));
    Failure failure =
        Failure.of(new Symptom.DoesNotCompile(place, says))
            .because(cause())
            .pinpointing(SourceError.quote(file, text, position));
    return new SourceError(file, position, position, SourceError.DOES_NOT_COMPILE, failure);
  }

  private @Nullable String cause() {
    Optional<String> braces =
        key.startsWith("unclosed") ? Optional.empty() : Braces.imbalance(code);
    String line = code.substring(Lexer.lineStart(code, position), Lexer.lineEnd(code, position));
    Matcher symbol = SYMBOL.matcher(message);
    Matcher conversion = CONVERSION.matcher(message);
    if (braces.isPresent()) {
      return braces.get();
    } else if (key.startsWith("expected") && message.contains("';'")) {
      return message.startsWith("';'") || !line.stripTrailing().endsWith(";")
          ? WORDS.getProperty("semicolon")
          : null;
    } else if (key.startsWith("expected") && message.contains("')'")) {
      return WORDS.getProperty("parenthesis");
    } else if (key.startsWith("cant.resolve") && symbol.find()) {
      return new UnknownName(file, code, position, symbol.group(2))
          .explain(symbol.group(1), message);
    } else if (line.matches(".*(\\b(if|while|return)\\b.*[^=!<>]=[^=].*|[^=!<>]=[^=].*\\?.*)")
        && (key.equals("unexpected.type") || message.matches("(?s).*(to|type:) +boolean.*"))) {
      return WORDS.getProperty("assignment");
    } else if (message.matches("(?s).*(\\bchar\\b.*\\bString\\b|\\bString\\b.*\\bchar\\b).*")
        && line.matches(".*['\"].*")) {
      return WORDS.getProperty("quotes");
    } else if (key.equals("prob.found.req") && conversion.find()) {
      int group = conversion.group(1) == null ? 3 : 1;
      return "This value has the type "
          + conversion.group(group)
          + ", but the type "
          + conversion.group(group + 1)
          + " is needed here.";
    }
    return WORDS.getProperty(key);
  }
}
