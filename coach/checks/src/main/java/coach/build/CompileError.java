package coach.build;

import static java.util.stream.Collectors.joining;

import coach.build.SourceError.Explained;
import coach.build.SourceError.Missing;
import coach.course.Lexer;
import coach.course.Sources;
import coach.course.Text;
import coach.source.Member;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import org.jspecify.annotations.Nullable;

/** Puts one of javac's errors in plain words, chosen by what is really on the line. */
final class CompileError {
  private static final Pattern SYMBOL = Pattern.compile("symbol: +(\\w+) ([\\p{L}\\w$]+)");
  private static final Pattern OVERRIDER = Pattern.compile("@Override[^(]*?(\\w+)\\s*\\(");

  /** How far from the error the words may look. */
  private static final int REACH = 2_000;

  private final Diagnostic<? extends JavaFileObject> error;
  private final Repair file;
  private final Sources written;
  private final String key;
  private final String message;
  private final int position;

  /** The position is in the file as the learner wrote it. */
  CompileError(
      Diagnostic<? extends JavaFileObject> error, Repair file, Sources written, int position) {
    this.error = error;
    this.file = file;
    this.written = written;
    this.key = String.valueOf(error.getCode()).replace("compiler.err.", "");
    this.message = error.getMessage(Locale.ROOT).replaceAll("\\b([a-z]+\\.){2,}(?=[A-Z])", "");
    this.position = Math.max(0, position);
  }

  Explained explained(boolean isSyntax, NewerJava java) {
    Optional<String> newer =
        java.behind(error, isSyntax).or(() -> ErrorWording.ofNewerSyntax(site(), java));
    return newer.isPresent() ? say(position, newer.get(), null) : explained(isSyntax);
  }

  private Explained explained(boolean isSyntax) {
    Matcher symbol = SYMBOL.matcher(message);
    boolean isUnknown = key.startsWith("cant.resolve") && symbol.find();
    Matcher overrider = OVERRIDER.matcher(file.code()).region(position, file.code().length());
    Optional<String> ignored =
        overrider.lookingAt()
            ? IgnoredEdit.behind(file.course(), overrider.group(1), "", written)
            : IgnoredEdit.behind(file.course(), isUnknown ? symbol.group(2) : "", message, written);
    if (ignored.isPresent()) {
      return say(position, ignored.get(), null);
    }
    ErrorWording.Site site = site();
    Unpaired pairs =
        new Unpaired(
            file.written(), file.code(), file.code().substring(site.from(), site.to()), position);
    Optional<ErrorWording.Said> said =
        isSyntax
            ? pairs.certain().or(() -> ErrorWording.of(file.course(), site)).or(pairs::otherwise)
            : ErrorWording.of(file.course(), site);
    if (said.isPresent()) {
      ErrorWording.Said it = said.get();
      return say(
          it.position(),
          it.cause().isEmpty() ? null : it.cause(),
          it.missing().isEmpty() ? null : new Missing(it.position(), it.missing()));
    } else if (isUnknown) {
      UnknownName name = new UnknownName(file, position, symbol.group(2));
      return say(position, name.explain(symbol.group(1)), name.missingImport().orElse(null));
    }
    return say(position, null, null);
  }

  private ErrorWording.Site site() {
    Optional<Member> member = file.outline().flatMap(outline -> outline.at(position));
    return new ErrorWording.Site(
        key,
        message,
        file.written(),
        file.code(),
        Math.max(
            position - REACH,
            member.map(Member::start).orElse(Lexer.lineStart(file.code(), position))),
        position,
        Math.min(position + REACH, member.map(Member::end).orElse(file.code().length())));
  }

  private Explained say(int at, @Nullable Object cause, @Nullable Missing missing) {
    String says =
        message
            .lines()
            .limit(2)
            .map(
                line ->
                    Text.cut(line.strip().replaceAll(" +", " ").replaceAll("(?<=\\w);$", ""), 140))
            .collect(joining("; "));
    return new Explained(
        SourceError.doesNotCompile(SourceError.quote(file.file(), file.written(), at), says, cause),
        missing);
  }
}
