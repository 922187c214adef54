package coach.probes;

import static java.util.stream.Collectors.joining;

import coach.build.Build;
import coach.course.Sources;
import coach.evidence.Bench;
import coach.sandbox.Code;
import coach.tree.Flow;
import coach.tree.Node;
import coach.tree.Variables;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A copy of a stage's own code that reports its conditions, their operands, and its loops. */
final class ProbedCopy {
  private static final String WATCH = Watch.HOOK.name();

  /**
   * Text to put in. At one position, what closes comes first, and what opens from the outside in.
   */
  private record Insert(String file, int position, int order, String text) {}

  private final List<Spot> spots = new ArrayList<>();
  private final List<Insert> inserts = new ArrayList<>();
  private final Bench bench;

  ProbedCopy(Bench bench) {
    this.bench = bench;
    for (Node member : bench.program().ownedBy(bench.stage())) {
      boolean isSearch =
          member.is(Tree.Kind.METHOD)
              && member.type().matches("int|long")
              && Flow.leadsBackToItself(member)
              && !bench.program().isOfAStage(member);
      for (Node node : member.is(Tree.Kind.METHOD) ? member.all() : List.<Node>of()) {
        if (node.isLoop()) {
          loop(node);
        } else if (isCondition(node)) {
          condition(node);
        } else if (isSearch
            && node.is(Tree.Kind.RETURN)
            && node.child(0).type().matches("int|long")
            && node.inside(Tree.Kind.METHOD, Tree.Kind.LAMBDA_EXPRESSION).equals(member)) {
          String given =
              Variables.parameters(member).stream().map(Node::name).collect(joining(", "));
          wrap(
              node.child(0),
              WATCH + ".gave(" + add(Spot.Kind.RESULT, node) + ", ",
              ", new Object[] {" + given + "})");
        }
      }
    }
  }

  List<Spot> spots() {
    return spots;
  }

  /** Empty if the copy does not compile, as when a method grows too big. */
  Optional<Code> code() {
    Sources probed = Watch.HOOK.addedTo(bench.build().sources());
    inserts.sort(
        Comparator.comparingInt(Insert::position).thenComparingInt(Insert::order).reversed());
    for (String file : inserts.stream().map(Insert::file).distinct().toList()) {
      StringBuilder text = new StringBuilder(probed.text(file).orElseThrow());
      inserts.stream()
          .filter(it -> it.file().equals(file))
          .forEach(it -> text.insert(it.position(), it.text()));
      probed = probed.with(file, text.toString());
    }
    bench.budget().compiling(probed);
    Build build = Build.trusted(bench.stage().course(), probed, bench.release());
    return build.broken().isEmpty() ? Optional.of(Watch.HOOK.connected(build)) : Optional.empty();
  }

  /** A whole decision, or a part of one that has no && or || in it. */
  private static boolean isCondition(Node it) {
    boolean isJoined = it.parent().is(Tree.Kind.CONDITIONAL_AND, Tree.Kind.CONDITIONAL_OR);
    boolean isCompound = it.is(Tree.Kind.CONDITIONAL_AND, Tree.Kind.CONDITIONAL_OR);
    boolean decides =
        it.parent().condition().equals(it)
            || it.parent().is(Tree.Kind.RETURN, Tree.Kind.VARIABLE)
            || (it.parent().is(Tree.Kind.ASSIGNMENT, Tree.Kind.LAMBDA_EXPRESSION)
                && it.parent().last().equals(it));
    // A pattern's variables would be out of scope after a probe.
    return it.isA("boolean")
        && !it.isLiteral()
        && !it.isStatement()
        && (isJoined ? !isCompound : decides)
        && !it.any(part -> part.is(Tree.Kind.BINDING_PATTERN));
  }

  private void condition(Node it) {
    int site = add(Spot.Kind.CONDITION, it);
    wrap(it, WATCH + ".test(" + site + ", ", ")");
    Node test = it.is(Tree.Kind.LOGICAL_COMPLEMENT) ? it.child(0) : it;
    List<Node> operands =
        Flow.isComparison(test)
            ? test.children
            : test.isCall("equals|equalsIgnoreCase|contains")
                ? List.of(test.receiver(), test.argument(0))
                : List.of();
    for (Node operand : operands) {
      if (operand.type().matches("int|long|char|String")
          && operand.any(part -> !part.name().isEmpty())
          && !test.any(Flow::isRecursive)) {
        wrap(operand, WATCH + ".value(" + add(Spot.Kind.OPERAND, operand) + ", ", ")");
        spots.get(site).operands.add(spots.get(spots.size() - 1));
      }
    }
  }

  private void loop(Node it) {
    int site = add(Spot.Kind.LOOP, it);
    Node whole = it.parent().is(Tree.Kind.LABELED_STATEMENT) ? it.parent() : it;
    wrap(whole, "{ int[] passes$" + site + " = " + WATCH + ".enter(" + site + "); ", " }");
    wrap(it.body(), "{ " + WATCH + ".pass(" + site + ", passes$" + site + "); ", " }");
  }

  private int add(Spot.Kind kind, Node node) {
    spots.add(new Spot(kind, node));
    return spots.size() - 1;
  }

  private void wrap(Node it, String before, String after) {
    int order = inserts.size() + 1;
    inserts.add(new Insert(it.span.file(), it.span.start(), order, before));
    inserts.add(new Insert(it.span.file(), it.span.end(), -order, after));
  }
}
