package coach.edits;

import coach.course.Lexer;
import coach.course.Stage;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Ownership;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** All the edits to a stage's own code that could change a failing run, the likeliest first. */
final class Candidates {
  /** A member of more characters than this is no beginner's answer, and is left alone. */
  private static final int LONGEST = 6_000;

  private final Unit unit;
  private final List<Body> pieces = new ArrayList<>();
  private final List<EditSite.Proposal> proposals = new ArrayList<>();
  private final List<Body> bodies = new ArrayList<>();

  /** Takes the texts that the stage is known to want. */
  Candidates(Unit unit, Stage stage, List<String> wanted) {
    this.unit = unit;
    Outline outline = Outline.of(stage.course(), unit.file(), unit.text()).orElse(null);
    if (outline == null) {
      return;
    }
    Ownership ownership = new Ownership(outline);
    Set<Member> own =
        stage.isProgram()
            ? Set.of(Member.nameless(outline.code(), 0, unit.text().length(), true))
            : ownership.of(List.of(stage));
    // What an earlier stage uses has been put to the test there.
    Set<Member> proven =
        ownership.of(
            stage.course().stagesIn(stage.file()).stream()
                .filter(each -> each.number() < stage.number())
                .toList());
    EditSite file = new EditSite(unit, new TreePath(unit.tree()), proposals::add);
    for (EditSite member :
        unit.tree().getTypeDecls().stream().flatMap(type -> members(file.child(type))).toList()) {
      if (holds(own, member)) {
        if (!stage.isProgram()) {
          unshare(member);
        }
        if (!holds(proven, member) && member.end() - member.start() <= LONGEST) {
          Body.of(member).ifPresent(body -> propose(member, body, wanted));
        }
      }
    }
  }

  private Stream<EditSite> members(EditSite site) {
    return site.tree() instanceof ClassTree type
        ? type.getMembers().stream()
            .filter(unit::isWritten)
            .flatMap(member -> members(site.child(member)))
        : Stream.of(site);
  }

  private static boolean holds(Set<Member> members, EditSite site) {
    return members.stream()
        .anyMatch(member -> member.start() <= site.start() && site.start() < member.end());
  }

  private void unshare(EditSite member) {
    if (member.tree() instanceof VariableTree field && EditSite.isStatic(member.element())) {
      Matcher word = Pattern.compile("\\bstatic\\s+").matcher(Lexer.code(member.text()));
      if (word.find()
          && member.parent().inwards().stream()
              .noneMatch(
                  use ->
                      use.tree() instanceof IdentifierTree
                          && Objects.equals(use.element(), member.element())
                          && use.isStatic())
          && !(field.getInitializer() instanceof LiteralTree
              && field.getModifiers().getFlags().contains(Modifier.FINAL))) {
        member.propose(
            Slip.SHARED,
            1,
            new Splice(member.start() + word.start(), member.start() + word.end(), ""));
      }
    }
  }

  private void propose(EditSite member, Body body, List<String> wanted) {
    bodies.add(body);

    for (EditSite site : member.inwards()) {
      if ((body.start() <= site.start() && site.end() <= body.end())
          || (site.tree() instanceof BlockTree && site.end() == body.end() + 1)) {
        if (!(body instanceof Body.Field)
            && pieces.stream()
                .noneMatch(piece -> piece.start() <= site.start() && site.start() < piece.end())) {
          Body.piece(site).ifPresent(pieces::add);
        }
        new Operators(site).propose();
        new Literals(site, wanted).propose();
        new Names(site).propose();
        new Methods(site).propose();
        new Statements(site).propose();
        new Moves(site).propose();
        new Omissions(site).propose();
        new AtHand(site, member).propose();
      }
    }
  }

  List<Body> bodies() {
    return bodies;
  }

  /** The small parts of those bodies, in order. */
  List<Body> pieces() {
    return pieces.stream().sorted(Comparator.comparingInt(Body::start)).toList();
  }

  /** The edits that could change a run through these lines. */
  List<Change> changing(IntPredicate ran) {
    Predicate<EditSite.Proposal> matters = one -> couldMatter(one, ran);
    List<Change> all = new ArrayList<>();
    proposals.stream()
        .filter(matters)
        .forEach(
            one ->
                all.add(
                    new Change(
                        one.slip(), one.cost() + (isOriginal(one) ? 1 : 0), List.of(one.part()))));
    all.addAll(repeated(one -> one.part().line(), matters));
    all.addAll(repeated(one -> one.site().parent().tree().getKind(), matters));
    all.addAll(repeated(one -> "", matters));
    all.sort(Comparator.comparingInt(Change::cost));
    Set<List<Splice>> seen = new HashSet<>();
    return all.stream()
        .filter(change -> !Splice.overlap(change.splices()) && seen.add(change.splices()))
        .toList();
  }

  /** Of two comparisons that read alike, the later is the copy that was not adapted. */
  private static boolean isOriginal(EditSite.Proposal proposal) {
    EditSite method = proposal.site().inside(MethodTree.class).orElse(null);
    EditSite comparison = proposal.site().inside(BinaryTree.class).orElse(null);
    return (proposal.slip() == Slip.VALUE || proposal.slip() == Slip.METHOD)
        && method != null
        && comparison != null
        && method.text().indexOf(comparison.text(), comparison.end() - method.start()) >= 0;
  }

  /** A slip is often copied. These undo it at every site that has the same thing in common. */
  private List<Change> repeated(
      Function<EditSite.Proposal, Object> common, Predicate<EditSite.Proposal> matters) {
    Map<List<Object>, Map<Tree, EditSite.Proposal>> groups = new LinkedHashMap<>();
    for (EditSite.Proposal one : proposals) {
      if (!one.pattern().isEmpty() && one.cost() <= 4) {
        groups
            .computeIfAbsent(
                List.of(one.slip(), one.pattern(), common.apply(one)), key -> new LinkedHashMap<>())
            .putIfAbsent(one.site().tree(), one);
      }
    }
    return groups.values().stream()
        .map(group -> List.copyOf(group.values()))
        .filter(group -> group.size() > 1 && group.stream().anyMatch(matters))
        .map(
            group ->
                new Change(
                    group.get(0).slip(),
                    Math.min(2 * group.get(0).cost(), group.get(0).cost() + 2),
                    group.stream().map(EditSite.Proposal::part).toList()))
        .toList();
  }

  /** An edit to a statement that did not run changes nothing, unless it moves the statement. */
  private boolean couldMatter(EditSite.Proposal proposal, IntPredicate ran) {
    EditSite statement = proposal.site().inside(StatementTree.class).orElseThrow();
    return proposal.slip() == Slip.ORDER
        || proposal.site().tree() instanceof EmptyStatementTree
        || proposal.site().tree() instanceof BreakTree
        || proposal.site().tree() instanceof ContinueTree
        || proposal.slip() == Slip.EXCEPTION
        || statement.parent().tree() instanceof ClassTree
        || IntStream.rangeClosed(unit.line(statement.start()), unit.line(statement.end()))
            .anyMatch(ran);
  }
}
