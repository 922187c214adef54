package coach.edits;

import static java.util.stream.Collectors.joining;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** A node of the tree, with what can be known there, and a way to propose an edit to it. */
record EditSite(Unit unit, TreePath path, Consumer<Proposal> proposals) {
  /**
   * An edit to one site.
   *
   * @param pattern the same for edits that undo the same slip; or "" if there is no telling
   */
  record Proposal(EditSite site, Slip slip, int cost, String pattern, Change.Part part) {}

  Tree tree() {
    return path.getLeaf();
  }

  EditSite parent() {
    return new EditSite(unit, path.getParentPath(), proposals);
  }

  EditSite child(Tree tree) {
    return new EditSite(unit, new TreePath(path, tree), proposals);
  }

  String text() {
    return unit.text(tree());
  }

  int start() {
    return unit.start(tree());
  }

  int end() {
    return unit.end(tree());
  }

  @Nullable Element element() {
    return unit.trees().getElement(path);
  }

  TypeMirror type() {
    TypeMirror type = unit.trees().getTypeMirror(path);
    return type == null ? unit.types().getNoType(TypeKind.NONE) : type;
  }

  boolean is(TypeKind kind) {
    return type().getKind() == kind;
  }

  boolean isNumber() {
    return is(TypeKind.INT) || is(TypeKind.LONG);
  }

  boolean isText() {
    return unit.types().erasure(type()).toString().equals("java.lang.String");
  }

  /** Java would take a char for a number, but a learner does not mix those up. */
  boolean fits(TypeMirror from, TypeMirror to) {
    return (from.getKind().isPrimitive() || to.getKind().isPrimitive())
        ? from.getKind() == to.getKind()
            || (from.getKind() == TypeKind.INT && to.getKind() == TypeKind.LONG)
        : (to.getKind() == TypeKind.DECLARED || to.getKind() == TypeKind.ARRAY)
            && from.getKind() == to.getKind()
            && unit.types().isSubtype(from, to);
  }

  /** This site and those around it, from the inside out. */
  Stream<EditSite> outwards() {
    return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath)
        .map(each -> new EditSite(unit, each, proposals));
  }

  Optional<EditSite> inside(Class<? extends Tree> kind) {
    return outwards().filter(site -> kind.isInstance(site.tree())).findFirst();
  }

  /** This site and all below it, in the order that they were written. */
  List<EditSite> inwards() {
    List<EditSite> all = new ArrayList<>(List.of(this));
    tree()
        .accept(
            new TreeScanner<@Nullable Void, @Nullable Void>() {
              @Override
              public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree != null && unit.isWritten(tree) && !(tree instanceof ModifiersTree)) {
                  all.addAll(child(tree).inwards());
                }
                return null;
              }
            },
            null);
    return all;
  }

  boolean isLoop() {
    return switch (tree().getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> true;
      default -> false;
    };
  }

  boolean isInLoop() {
    return outwards().skip(1).anyMatch(EditSite::isLoop);
  }

  /**
   * Whether this is an expression whose value is used: not a type, a method's name, or a target.
   */
  boolean isValue() {
    Tree parent = parent().tree();
    if (!(tree() instanceof ExpressionTree)
        || isTarget()
        || parent instanceof ExpressionStatementTree
        || parent instanceof CaseTree) {
      return false;
    }
    return switch (tree().getKind()) {
      case IDENTIFIER, MEMBER_SELECT -> element() instanceof VariableElement;
      case PRIMITIVE_TYPE,
          ARRAY_TYPE,
          PARAMETERIZED_TYPE,
          PARENTHESIZED,
          NEW_ARRAY,
          LAMBDA_EXPRESSION,
          MEMBER_REFERENCE ->
          false;
      default -> true;
    };
  }

  @SuppressWarnings("ReferenceEquality")
  boolean isTarget() {
    Tree parent = parent().tree();
    return (parent instanceof AssignmentTree plain && plain.getVariable() == tree())
        || (parent instanceof CompoundAssignmentTree compound && compound.getVariable() == tree())
        || parent.getKind().name().endsWith("CREMENT");
  }

  boolean isStatic() {
    return outwards()
        .filter(
            site -> site.path.getParentPath() != null && site.parent().tree() instanceof ClassTree)
        .findFirst()
        .map(
            member ->
                member.tree() instanceof BlockTree block
                    ? block.isStatic()
                    : isStatic(member.element()))
        .orElse(true);
  }

  static boolean isStatic(@Nullable Element member) {
    return member != null && member.getModifiers().contains(Modifier.STATIC);
  }

  InReach inReach() {
    return new InReach(this);
  }

  void replace(Slip slip, int cost, String with) {
    if (!with.equals(text())) {
      propose(slip, cost, unit.replace(tree(), with));
    }
  }

  /** Puts this expression where the template has {@code %s}. */
  void wrap(Slip slip, int cost, String template) {
    replace(slip, cost, template.replace("%s", unit.tight(tree())));
  }

  void propose(Slip slip, int cost, Splice... splices) {
    String pattern =
        Stream.of(splices)
            .map(
                splice ->
                    unit.text().substring(splice.from(), splice.to()) + " to " + splice.text())
            .collect(joining(" and "));
    propose(slip, cost, pattern, splices);
  }

  void propose(Slip slip, int cost, String pattern, Splice... splices) {
    EditSite whole = this;
    while (whole.parent().tree() instanceof ExpressionTree parent
        && !(parent instanceof NewArrayTree || parent instanceof LambdaExpressionTree)) {
      whole = whole.parent();
    }
    int line = unit.line(Math.max(start(), Math.min(splices[0].from(), end())));
    Change.Part part =
        tree() instanceof ExpressionTree
            ? new Change.Part(
                line, unit.line(whole.start()), unit.line(whole.end()), List.of(splices))
            : new Change.Part(line, unit.line(withGuard().start()), line, List.of(splices));
    proposals.accept(new Proposal(this, slip, cost, pattern, part));
  }

  /** A statement and an {@code if} that holds nothing else are one thing to a reader. */
  private EditSite withGuard() {
    boolean isAlone =
        parent().tree() instanceof BlockTree block && block.getStatements().size() == 1;
    EditSite holder = isAlone ? parent().parent() : parent();
    return holder.tree() instanceof IfTree guard && guard.getElseStatement() == null
        ? holder
        : this;
  }

  /** Adds a statement after this one, and blames the line that it follows. */
  void proposeAtEnd(int cost, String statement) {
    int line = unit.line(end());
    Change.Part part =
        new Change.Part(line, line, line, List.of(unit.insertAfter(tree(), statement)));
    proposals.accept(new Proposal(this, Slip.MISSING, cost, statement, part));
  }

  /** Blames this site's first line, for an edit that reaches to another position. */
  void proposeReaching(Slip slip, int cost, String pattern, int position, Splice... splices) {
    int line = unit.line(start());
    int other = unit.line(position);
    Change.Part part =
        new Change.Part(line, Math.min(line, other), Math.max(line, other), List.of(splices));
    proposals.accept(new Proposal(this, slip, cost, pattern, part));
  }
}
