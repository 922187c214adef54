package coach.edits;

import coach.course.Lexer;
import coach.course.Sources;
import coach.tree.Program;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.Trees;
import javax.lang.model.util.Types;

/** One file of a learner's code, as javac understands it. */
record Unit(
    String file, String text, CompilationUnitTree tree, Trees trees, Types types, Alike alike) {
  static Unit of(Program program, Sources sources, String file) {
    return new Unit(
        file,
        sources.text(file).orElseThrow(),
        program.unit(file),
        Trees.instance(program.task()),
        program.task().getTypes(),
        Alike.in(program.course()));
  }

  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(this.tree, tree);
  }

  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(this.tree, tree);
  }

  /** False for what javac adds, such as a call of {@code super()}. */
  boolean isWritten(Tree tree) {
    return start(tree) >= 0 && end(tree) > start(tree);
  }

  String text(Tree tree) {
    return text.substring(start(tree), end(tree));
  }

  int line(int position) {
    return (int) tree.getLineMap().getLineNumber(position);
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
