package coach.edits;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;

/**
 * A stretch of code that can be compiled in many versions, of which the {@link Switch} picks one.
 */
sealed interface Body {
  int start();

  int end();

  /** What comes before the versions, given their numbers. */
  String opening(List<Integer> numbers);

  String version(int number, String code);

  String closing(String original);

  default boolean holds(Splice splice) {
    return splice.isIn(start(), end());
  }

  static Optional<Body> of(Site member) {
    Program program = member.program();
    if (member.tree() instanceof MethodTree method && method.getBody() != null) {
      return Optional.of(
          method.getReturnType() == null
              ? Block.of(program, method.getBody())
              : Method.of(member, method));
    } else if (member.tree() instanceof BlockTree block) {
      return Optional.of(Block.of(program, block));
    } else if (member.tree() instanceof VariableTree field
        && field.getInitializer() != null
        && program.isWritten(field.getInitializer())) {
      Tree value = field.getInitializer();
      return Optional.of(
          new Field(
              program.start(value),
              program.end(value),
              program.text(value).startsWith("{") ? "new " + member.type() : ""));
    }
    return Optional.empty();
  }

  /**
   * What is between a method's braces. Each version is a method of its own, which keeps them small
   * enough for the JIT. The last closes with the method's own brace.
   */
  record Method(int start, int end, String original, String head, String call) implements Body {
    private static final String NUMBER = "\0";

    static Method of(Site member, MethodTree tree) {
      Program program = member.program();
      int start = program.start(tree.getBody()) + 1;
      int end = program.end(tree.getBody()) - 1;
      String name = tree.getName() + "$" + NUMBER;
      String head =
          (Site.isStatic(member.element()) ? "private static " : "private ")
              + (tree.getTypeParameters().isEmpty() ? "" : "<" + tree.getTypeParameters() + "> ")
              + tree.getReturnType()
              + " "
              + name
              + "("
              + tree.getParameters()
              + ")"
              + (tree.getThrows().isEmpty() ? "" : " throws " + tree.getThrows());
      String call =
          name
              + tree.getParameters().stream()
                  .map(VariableTree::getName)
                  .collect(joining(", ", "(", ");"));
      return new Method(
          start,
          end,
          program.text().substring(start, end),
          head,
          tree.getReturnType().toString().equals("void") ? call + " return;" : "return " + call);
    }

    @Override
    public String opening(List<Integer> numbers) {
      return numbers.stream()
              .map(number -> "case " + number + ": " + call.replace(NUMBER, number.toString()))
              .collect(joining("\n", "switch (" + Switch.ASK + ") {", "}"))
          + original
          + "}\n";
    }

    @Override
    public String version(int number, String code) {
      return head.replace(NUMBER, String.valueOf(number)) + " {" + code + "}\n";
    }

    @Override
    public String closing(String unused) {
      return "private void last$" + start + "() {";
    }
  }

  /** The statements of a constructor or an initializer, which cannot be moved to a method. */
  record Block(int start, int end) implements Body {
    static Block of(Program program, BlockTree block) {
      int start =
          block.getStatements().stream()
              .filter(
                  first ->
                      program.isWritten(first)
                          && program.text(first).matches("(?s)(this|super)\\s*\\(.*"))
              .map(program::end)
              .findFirst()
              .orElse(program.text().indexOf('{', program.start(block)) + 1);
      return new Block(start, program.end(block) - 1);
    }

    @Override
    public String opening(List<Integer> numbers) {
      return "";
    }

    @Override
    public String version(int number, String code) {
      return "if (" + Switch.ASK + " == " + number + ") {" + code + "} else ";
    }

    @Override
    public String closing(String original) {
      return "{" + original + "}";
    }
  }

  /** A field's first value, with what must come before it if it is an array's bare braces. */
  record Field(int start, int end, String creation) implements Body {
    @Override
    public String opening(List<Integer> numbers) {
      return "";
    }

    @Override
    public String version(int number, String code) {
      return Switch.ASK + " == " + number + " ? " + creation + code + " : ";
    }

    @Override
    public String closing(String original) {
      return creation + original;
    }
  }
}
