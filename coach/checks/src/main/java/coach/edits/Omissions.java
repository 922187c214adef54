package coach.edits;

import coach.course.Lexer;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Edits that add what was left out: a part of a condition, a call, or a way out. */
final class Omissions {
  /** How many values are tried for each argument of an added call. */
  private static final int CHOICES = 2;

  private final EditSite site;
  private final Unit unit;

  Omissions(EditSite site) {
    this.site = site;
    this.unit = site.unit();
  }

  void propose() {
    if (site.isValue() && site.is(TypeKind.BOOLEAN) && isWholeCondition()) {
      clauses();
    } else if (site.tree() instanceof LiteralTree && site.text().matches("\"[A-Z]\"")) {
      calls(site.inReach().variables(), type -> site.fits(type, site.type()))
          .forEach(call -> site.replace(Slip.VALUE, 4, call));
    } else if (site.tree() instanceof BlockTree block && !block.getStatements().isEmpty()) {
      resets(block);
      EditSite last = site.child(block.getStatements().get(block.getStatements().size() - 1));
      if (unit.isWritten(last.tree())
          && (last.tree() instanceof ExpressionStatementTree
              || last.isLoop()
              || last.tree() instanceof IfTree)) {
        endings(last);
      }
    }
  }

  /** A counter that serves two loops, and is not set back between them. */
  private void resets(BlockTree block) {
    List<? extends StatementTree> all = block.getStatements();
    for (int index = 1; index < all.size(); index++) {
      EditSite loop = site.child(all.get(index));
      for (StatementTree earlier : all.subList(0, index - 1)) {
        if (loop.isLoop()
            && earlier instanceof VariableTree variable
            && variable.getInitializer() instanceof LiteralTree start
            && loop.inwards().stream()
                .anyMatch(use -> use.isTarget() && use.text().contentEquals(variable.getName()))) {
          site.child(all.get(index - 1))
              .proposeAtEnd(4, variable.getName() + " = " + unit.text(start) + ";");
        }
      }
    }
  }

  private boolean isWholeCondition() {
    EditSite parent = site.parent();
    Tree user = parent.tree() instanceof ParenthesizedTree ? parent.parent().tree() : parent.tree();
    return user instanceof StatementTree
        && !(user instanceof ForLoopTree || site.tree() instanceof LiteralTree);
  }

  private void clauses() {
    List<EditSite> parts = site.inwards().stream().filter(EditSite::isValue).toList();
    Set<String> clauses = new LinkedHashSet<>();
    for (EditSite part : parts) {
      if (part.tree() instanceof MethodInvocationTree call && part.is(TypeKind.BOOLEAN)) {
        twins(part, call).forEach(twin -> clauses.addAll(List.of(twin, "!" + twin)));
      } else if (part.isText()
          && !(part.tree() instanceof LiteralTree)
          && clauses.stream().noneMatch(each -> each.endsWith("null"))) {
        clauses.addAll(
            List.of(
                part.text() + " == null",
                part.text() + " != null",
                "!" + part.text() + ".equals(\" \")"));
      }
    }
    List<String> bounded =
        parts.stream()
            .filter(part -> part.tree().getKind().name().matches("(LESS|GREATER)_THAN.*"))
            .map(part -> unit.text(((BinaryTree) part.tree()).getLeftOperand()))
            .distinct()
            .toList();
    if (!bounded.isEmpty()) {
      clauses.addAll(
          List.of(
              String.join(" >= 0 && ", bounded) + " >= 0",
              String.join(" < 0 || ", bounded) + " < 0"));
    }
    List<InReach.Named> values = new ArrayList<>();
    parts.stream()
        .filter(part -> !(part.tree() instanceof LiteralTree))
        .forEach(part -> values.add(new InReach.Named(part.text(), part.type())));
    values.addAll(site.inReach().variables());
    for (String call :
        calls(values, type -> type.getKind() == TypeKind.BOOLEAN || isOptional(type))) {
      clauses.addAll(List.of(call, "!" + call));
    }
    String all =
        site.tree().getKind() == Tree.Kind.CONDITIONAL_OR ? unit.tight(site.tree()) : site.text();
    clauses.forEach(clause -> site.replace(Slip.CLAUSE, 5, clause));
    for (String clause : clauses) {
      site.replace(Slip.CLAUSE, 5, clause + " && " + all);
      site.replace(Slip.CLAUSE, 5, clause + " || " + site.text());
    }
  }

  /** The same question, about another character. */
  private Stream<String> twins(EditSite part, MethodInvocationTree call) {
    return call.getArguments().stream()
        .map(part::child)
        .filter(
            argument ->
                argument.is(TypeKind.CHAR)
                    || (argument.isText() && argument.tree() instanceof LiteralTree))
        .flatMap(
            argument -> {
              String quote = argument.isText() ? "\"" : "'";
              Stream<String> others =
                  argument.tree() instanceof LiteralTree
                      ? site.unit().alike().texts().stream()
                          .filter(text -> text.matches("[A-Z]"))
                          .map(text -> quote + text + quote)
                      : site.unit().alike().around("char").stream()
                          .map(template -> template.replace("%s", argument.text()));
              return others.map(
                  other ->
                      Splice.apply(
                          List.of(unit.replace(argument.tree(), other)),
                          unit.text(),
                          part.start(),
                          part.end()));
            })
        .filter(twin -> !site.text().contains(twin));
  }

  private void endings(EditSite last) {
    if (!(site.parent().tree() instanceof MethodTree)
        && last.tree() instanceof ExpressionStatementTree) {
      (site.isInLoop() ? List.of("return;", "break;", "continue;") : List.of("return;"))
          .forEach(exit -> last.proposeAtEnd(4, exit));
    }
    if (last.isLoop() && last.text().contains("System.out.print(")) {
      last.proposeAtEnd(4, "System.out.println();");
    }
    if (site.parent().tree() instanceof WhileLoopTree loop) {
      Lexer.names(unit.text(loop.getCondition())).stream()
          .sorted()
          .filter(
              name ->
                  last.inReach().variables().stream()
                      .anyMatch(
                          each ->
                              each.name().equals(name) && each.type().getKind() == TypeKind.INT))
          .forEach(counter -> last.proposeAtEnd(4, counter + "++;"));
    }
    assignments(last);
    calls(site.inReach().variables(), type -> type.getKind() == TypeKind.VOID)
        .forEach(call -> last.proposeAtEnd(6, call + ";"));
  }

  /** A constructor that leaves a field unset, or an if that does not keep what it has compared. */
  private void assignments(EditSite last) {
    Tree owner = site.parent().tree();
    boolean constructs = owner instanceof MethodTree method && method.getReturnType() == null;
    Set<String> compared =
        owner instanceof IfTree choice ? Lexer.names(unit.text(choice.getCondition())) : Set.of();
    List<InReach.Named> variables =
        last.inReach().variables().stream()
            .filter(each -> constructs || compared.contains(each.name()))
            .toList();
    for (InReach.Named target : variables) {
      variables.stream()
          .filter(value -> !value.equals(target) && site.fits(value.type(), target.type()))
          .map(value -> target.name() + " = " + value.name() + ";")
          .forEach(
              assignment -> {
                if (!constructs) {
                  last.proposeAtEnd(4, assignment);
                  return;
                }
                site.proposeReaching(
                    Slip.MISSING,
                    2,
                    "unset",
                    site.start(),
                    unit.insertAfter(last.tree(), assignment));
              });
    }
  }

  /** Calls of the learner's methods, on this object or on one of the values. */
  private List<String> calls(List<InReach.Named> values, Predicate<TypeMirror> gives) {
    Map<String, List<ExecutableElement>> receivers =
        new LinkedHashMap<>(Map.of("", site.inReach().ownMethods()));
    values.forEach(
        value ->
            receivers.put(
                value.name() + ".",
                site.inReach().methodsOf(unit.types().asElement(value.type()))));
    Element current = site.inside(MethodTree.class).map(EditSite::element).orElse(null);
    List<String> calls = new ArrayList<>();
    receivers.forEach(
        (receiver, methods) -> {
          for (ExecutableElement method : methods) {
            if (gives.test(method.getReturnType())
                && !method.equals(current)
                && isReady(method, receiver)) {
              String ending = isOptional(method.getReturnType()) ? ").isPresent()" : ")";
              arguments(method, values)
                  .forEach(
                      arguments ->
                          calls.add(
                              receiver
                                  + method.getSimpleName()
                                  + "("
                                  + String.join(", ", arguments)
                                  + ending));
            }
          }
        });
    return calls;
  }

  private static boolean isOptional(TypeMirror type) {
    return type.toString().startsWith("java.util.Optional");
  }

  /** The course goes down the file, so a public method below this one is not yet to be used. */
  private boolean isReady(ExecutableElement method, String receiver) {
    Tree tree = unit.trees().getTree(method);
    boolean isPublic = method.getModifiers().contains(Modifier.PUBLIC);
    return receiver.isEmpty()
        ? !isPublic || (tree != null && unit.start(tree) < site.start())
        : isPublic;
  }

  private List<List<String>> arguments(ExecutableElement method, List<InReach.Named> values) {
    List<List<String>> lists = List.of(List.of());
    for (VariableElement parameter : method.getParameters()) {
      List<String> choices =
          values.stream()
              .filter(value -> site.fits(value.type(), parameter.asType()))
              .map(InReach.Named::name)
              .distinct()
              .limit(CHOICES)
              .toList();
      lists =
          lists.stream()
              .flatMap(
                  list ->
                      choices.stream()
                          .map(choice -> Stream.concat(list.stream(), Stream.of(choice)).toList()))
              .limit(CHOICES * CHOICES)
              .toList();
    }
    return lists;
  }
}
