package coach.edits;

import coach.source.Javac;
import coach.source.Lexer;
import coach.source.Sources;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.StreamSupport;
import javax.lang.model.util.Types;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;

/** One file of a learner's code, as javac understands it. */
record Program(String file, String text, CompilationUnitTree unit, Trees trees, Types types) {
  /** Takes sources that compile. */
  static Program of(Sources sources, String file, int release) {
    JavacTask task = task(sources, release, new DiagnosticCollector<>());
    try {
      CompilationUnitTree unit =
          StreamSupport.stream(task.parse().spliterator(), false)
              .filter(each -> each.getSourceFile().getName().equals(file))
              .findFirst()
              .orElseThrow();
      task.analyze();
      return new Program(
          file, sources.text(file).orElseThrow(), unit, Trees.instance(task), task.getTypes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A task that leaves the tree as it was written, and reports every error of every kind. */
  static JavacTask task(Sources sources, int release, DiagnosticCollector<JavaFileObject> errors) {
    List<String> options =
        new ArrayList<>(
            List.of(
                "-proc:none",
                "-nowarn",
                "-Xlint:none",
                "-Xmaxerrs",
                "100000",
                "-XDallowStringFolding=false",
                "-XDshould-stop.ifError=FLOW"));
    if (release != Runtime.version().feature()) {
      options.addAll(List.of("--release", String.valueOf(release)));
    }
    return Javac.task(sources, options, errors, new HashMap<>());
  }

  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }

  /** False for what javac adds, such as a call of {@code super()}. */
  boolean isWritten(Tree tree) {
    return start(tree) >= 0 && end(tree) > start(tree);
  }

  String text(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  int line(int position) {
    return (int) unit.getLineMap().getLineNumber(position);
  }

  Splice replace(Tree tree, String with) {
    return new Splice(start(tree), end(tree), with);
  }

  /** The text, in parentheses if it would come apart beside an operator. */
  String tight(Tree tree) {
    return isTight(tree) ? text(tree) : "(" + text(tree) + ")";
  }

  static boolean isTight(Tree tree) {
    return switch (tree.getKind()) {
      case IDENTIFIER, MEMBER_SELECT, METHOD_INVOCATION, ARRAY_ACCESS, PARENTHESIZED, NEW_CLASS ->
          true;
      default -> tree instanceof LiteralTree;
    };
  }

  /** Takes a statement out, with its lines if it has them to itself. */
  Splice remove(Tree statement) {
    int from = Lexer.lineStart(text, start(statement));
    int to = Lexer.lineEnd(text, end(statement));
    return text.substring(from, start(statement)).isBlank()
            && text.substring(end(statement), to).isBlank()
        ? new Splice(from - lineBreak().length(), to, "")
        : replace(statement, "");
  }

  Splice insertBefore(Tree statement, String code) {
    return Splice.insert(start(statement), indented(code, statement) + newLineAt(statement));
  }

  Splice insertAfter(Tree statement, String code) {
    return Splice.insert(end(statement), newLineAt(statement) + indented(code, statement));
  }

  /** A statement's text, without the indentation that all its lines have. */
  String lifted(Tree statement) {
    return text(statement).replace(newLineAt(statement), lineBreak());
  }

  private String indented(String code, Tree like) {
    return code.replace(lineBreak(), newLineAt(like));
  }

  private String newLineAt(Tree tree) {
    String before = text.substring(Lexer.lineStart(text, start(tree)), start(tree));
    return lineBreak() + before.substring(0, before.length() - before.stripLeading().length());
  }

  private String lineBreak() {
    return text.contains("\r\n") ? "\r\n" : "\n";
  }
}
