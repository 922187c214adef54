package coach.edits;

import coach.course.Lexer;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Edits that put one value for a like one. */
final class Names {
  private final EditSite site;
  private final Unit unit;

  Names(EditSite site) {
    this.site = site;
    this.unit = site.unit();
  }

  void propose() {
    if (site.isValue() || site.isTarget()) {
      variables();
    }
    if (site.isValue()) {
      leftOut();
      optional();
    }
  }

  private void variables() {
    Tree tree = site.tree();
    boolean isName = site.element() instanceof VariableElement;
    boolean isGetter = tree instanceof MethodInvocationTree call && call.getArguments().isEmpty();
    boolean isMade =
        tree instanceof NewClassTree || (tree instanceof LiteralTree && site.text().length() <= 4);
    if (site.text().startsWith("System.")
        || isInTable()
        || (site.is(TypeKind.BOOLEAN) && !isName)) {
      return;
    }
    int cost =
        isName || ((isGetter || isMade) && !site.isNumber()) ? 2 : isGetter || isMade ? 3 : 5;
    Slip slip = site.isTarget() ? Slip.STORING : Slip.VALUE;
    // To stop using a variable is to go round the line that gave it its value, which may be at
    // fault.
    int abandons =
        !site.isTarget() && (isOnlyUse() || site.inReach().isNeverSet(site.element())) ? 2 : 0;
    // Nobody meant to declare a second name for a number that has one.
    int onlyRenames =
        site.isNumber()
                && site.text().endsWith(".length")
                && site.parent().tree() instanceof VariableTree
            ? 2
            : 0;
    for (InReach.Named other : site.inReach().variables()) {
      if (site.fits(other.type(), site.type()) && !wouldDouble(other.name())) {
        boolean isWaiting =
            other.name().equals("this." + site.text()) || (cost == 2 && isNeverUsed(other.name()));
        site.replace(slip, (isWaiting ? 1 : cost) + abandons + onlyRenames, other.name());
      }
    }
    if (!site.isTarget() && isArgument()) {
      expressions().forEach(other -> site.replace(slip, 5, other));
    }
    if (site.isTarget() || cost == 5) {
      return;
    }
    getters(site)
        .filter(other -> site.fits(other.type(), site.type()))
        .forEach(other -> site.replace(slip, (isGetter ? 3 : cost + 1) + abandons, other.name()));
    if (isName
        && !site.isStatic()
        && site.fits(site.inside(ClassTree.class).orElseThrow().type(), site.type())) {
      site.replace(slip, 2, "this");
    } else if (isName && site.isNumber() && site.parent().tree() instanceof VariableTree) {
      site.replace(slip, 3, "0");
    } else if (isName
        && (isArgument() || (site.isNumber() && site.parent().tree() instanceof NewClassTree))) {
      site.replace(slip, 4, "0");
    }
  }

  /** Of a local variable, or of a private field or helper. */
  private boolean isOnlyUse() {
    Element used = site.element();
    if (used != null && used.getModifiers().contains(Modifier.PRIVATE)) {
      return site.inside(ClassTree.class).orElseThrow().inwards().stream()
              .filter(use -> use.isValue() && !use.isTarget() && used.equals(use.element()))
              .map(EditSite::start)
              .distinct()
              .count()
          == 1;
    }
    return used != null
        && used.getKind() == ElementKind.LOCAL_VARIABLE
        && mentions(site.text()) == 2;
  }

  private boolean isArgument() {
    return site.parent().tree() instanceof MethodInvocationTree call
        && call.getArguments().contains(site.tree())
        && site.isNumber();
  }

  /** The values of this type that the method takes from arrays. */
  private Stream<String> expressions() {
    return site.inside(MethodTree.class).stream()
        .flatMap(method -> method.inwards().stream())
        .filter(
            other ->
                other.tree() instanceof ArrayAccessTree && site.fits(other.type(), site.type()))
        .map(EditSite::text)
        .distinct();
  }

  private boolean isNeverUsed(String name) {
    return mentions(name) == 1
        && site.inside(MethodTree.class).stream()
            .flatMap(method -> method.inwards().stream())
            .anyMatch(
                each ->
                    each.tree() instanceof VariableTree variable
                        && variable.getName().contentEquals(name));
  }

  /** How often a name is written in this method, its declaration too. */
  private long mentions(String name) {
    String method = Lexer.code(site.inside(MethodTree.class).map(EditSite::text).orElse(""));
    return Pattern.compile("(?<![\\w.])" + Pattern.quote(name) + "\\b(?!\\()")
        .matcher(method)
        .results()
        .count();
  }

  /** An Optional that is full for one that is empty, or the other way, or either for null. */
  private void optional() {
    if (site.text().matches("(?s)null|Optional\\.of.*")
        && site.parent().tree() instanceof ReturnTree) {
      site.replace(Slip.VALUE, 3, "Optional.empty()");
    } else if (site.text().equals("Optional.empty()")) {
      site.inReach()
          .variables()
          .forEach(variable -> site.replace(Slip.VALUE, 3, "Optional.of(" + variable.name() + ")"));
    }
  }

  private boolean isInTable() {
    return site.parent().tree() instanceof NewArrayTree array
        && array.getInitializers() != null
        && site.isNumber();
  }

  /** Text that is added to itself in a loop would fill the memory. */
  private boolean wouldDouble(String name) {
    return site.isText()
        && !site.isTarget()
        && site.inside(ExpressionStatementTree.class)
            .filter(
                statement -> statement.text().matches("(?s)" + Pattern.quote(name) + "\\s*\\+?=.*"))
            .isPresent();
  }

  /** What can be asked of this object, or of a variable, with no argument. */
  static Stream<InReach.Named> getters(EditSite site) {
    Unit unit = site.unit();
    Stream<InReach.Named> own = gettersOf("", site.inReach().ownMethods());
    Stream<InReach.Named> theirs =
        site.inReach().variables().stream()
            .flatMap(
                variable ->
                    variable.type().getKind() == TypeKind.ARRAY
                        ? Stream.of(
                            new InReach.Named(
                                variable.name() + ".length",
                                unit.types().getPrimitiveType(TypeKind.INT)))
                        : variable.type().toString().startsWith("java.util.List")
                            ? Stream.of(
                                new InReach.Named(
                                    variable.name() + ".size()",
                                    unit.types().getPrimitiveType(TypeKind.INT)))
                            : gettersOf(
                                variable.name() + ".",
                                site.inReach().methodsOf(unit.types().asElement(variable.type()))));
    return Stream.concat(own, theirs);
  }

  private static Stream<InReach.Named> gettersOf(String receiver, List<ExecutableElement> methods) {
    return methods.stream()
        .filter(
            method ->
                method.getParameters().isEmpty()
                    && method.getReturnType().getKind() != TypeKind.VOID)
        .map(
            method ->
                new InReach.Named(
                    receiver + method.getSimpleName() + "()", method.getReturnType()));
  }

  /** A step that is missing between a value and its use. */
  private void leftOut() {
    EditSite parent = site.parent();
    boolean isJoined = parent.tree() instanceof BinaryTree && parent.isText();
    boolean isPrinted =
        parent.tree() instanceof MethodInvocationTree call
            && unit.text(call.getMethodSelect()).startsWith("System.out.");
    boolean isObject = site.is(TypeKind.DECLARED) && !site.isText();
    if (isPrinted && site.isText()) {
      site.propose(Slip.TEXT, 3, Splice.insert(site.start(), "\" \" + "));
      site.propose(Slip.TEXT, 3, Splice.insert(site.end(), " + \" \""));
    }
    if (isArgument()
        && parent.tree() instanceof MethodInvocationTree call
        && unit.text(call.getMethodSelect()).endsWith(".get")) {
      site.wrap(
          Slip.ARITHMETIC,
          3,
          "%s % " + unit.text(call.getMethodSelect()).replaceFirst("get$", "size()"));
    }
    boolean isIndex = parent.tree() instanceof ArrayAccessTree || isArgument();
    if (site.isNumber()
        && isIndex
        && (site.tree() instanceof IdentifierTree || site.tree() instanceof LiteralTree)) {
      site.inReach().variables().stream()
          .filter(array -> array.type().toString().equals("int[]"))
          .forEach(array -> site.wrap(Slip.VALUE, 4, array.name() + "[%s]"));
    }
    // To trim an item of an array makes a blank unlike a blank, which hides a missing question.
    if (site.tree() instanceof LiteralTree
        || (site.tree() instanceof ArrayAccessTree && site.isText())
        || (isObject ? !isJoined && !isPrinted : isJoined)) {
      return;
    }
    site.unit()
        .alike()
        .around(site.type().toString())
        .forEach(
            template ->
                site.wrap(
                    Slip.VALUE,
                    isObject ? 2 : site.isText() && site.tree() instanceof IdentifierTree ? 5 : 4,
                    template));
    if (site.is(TypeKind.ARRAY) && parent.tree() instanceof AssignmentTree) {
      site.wrap(Slip.VALUE, 3, "%s.clone()");
    }
    if (isObject) {
      gettersOf("%s.", site.inReach().methodsOf(unit.types().asElement(site.type())))
          .forEach(getter -> site.wrap(Slip.VALUE, 2, getter.name()));
      if (site.type().toString().endsWith("Exception")) {
        site.wrap(Slip.VALUE, 2, "%s.getMessage()");
      }
    }
  }
}
