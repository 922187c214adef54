package coach.edits;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Edits that put one method or exception for a like one, or two arguments the other way round. */
final class Methods {
  private final EditSite site;
  private final Unit unit;

  Methods(EditSite site) {
    this.site = site;
    this.unit = site.unit();
  }

  void propose() {
    Tree tree = site.tree();
    if (tree instanceof MethodInvocationTree call) {
      call(call);
      swaps(call.getArguments());
    } else if (tree instanceof NewClassTree creation) {
      creation(creation);
      swaps(creation.getArguments());
    } else if (tree instanceof ArrayAccessTree outer
        && outer.getExpression() instanceof ArrayAccessTree inner) {
      swaps(List.of(inner.getIndex(), outer.getIndex()));
    } else if (tree instanceof CatchTree handler) {
      site.unit()
          .alike()
          .exceptions()
          .forEach(
              name ->
                  site.child(handler.getParameter().getType()).replace(Slip.EXCEPTION, 2, name));
    } else if (tree instanceof MemberSelectTree select
        && site.element() instanceof VariableElement) {
      site.unit()
          .alike()
          .methods(select.getIdentifier().toString())
          .forEach(other -> rename(site, select.getIdentifier(), other, Slip.VALUE));
    }
  }

  private void call(MethodInvocationTree call) {
    EditSite select = site.child(call.getMethodSelect());
    if (!(select.element() instanceof ExecutableElement method)
        || method.getKind() != ElementKind.METHOD) {
      return;
    }
    String name = method.getSimpleName().toString();
    List<ExecutableElement> siblings = site.inReach().methodsOf(method.getEnclosingElement());
    if (siblings.isEmpty()) {
      site.unit()
          .alike()
          .methods(name)
          .forEach(
              other ->
                  rename(
                      select, name, other, name.startsWith("print") ? Slip.LINE_END : Slip.METHOD));
    }
    siblings.stream()
        .filter(other -> shape(other).equals(shape(method)))
        .forEach(other -> rename(select, name, other.getSimpleName().toString(), Slip.METHOD));
    if (select.tree() instanceof IdentifierTree && !EditSite.isStatic(method)) {
      site.inReach().variables().stream()
          .filter(
              other ->
                  site.fits(other.type(), requireNonNull(method.getEnclosingElement()).asType()))
          .forEach(other -> select.replace(Slip.VALUE, 2, other.name() + "." + name));
    }
    if (select.tree() instanceof MemberSelectTree member
        && site.isValue()
        && site.fits(select.child(member.getExpression()).type(), site.type())) {
      // In a chain, the line to blame is the one that has the call's name.
      int dot = unit.text().indexOf('.', unit.end(member.getExpression()));
      without(name, new Splice(dot, site.end(), ""));
    } else if (siblings.isEmpty()
        && EditSite.isStatic(method)
        && site.isValue()
        && !call.getArguments().isEmpty()
        && site.fits(site.child(call.getArguments().get(0)).type(), site.type())
        && !name.matches("min|max")) {
      without(name, unit.replace(call, unit.tight(call.getArguments().get(0))));
    }
  }

  private void without(String name, Splice splice) {
    site.propose(Slip.STEP, 3, "without " + name, splice);
  }

  private static String shape(ExecutableElement method) {
    return method.getReturnType()
        + " "
        + method.getParameters().stream().map(each -> each.asType().toString()).toList();
  }

  private void creation(NewClassTree creation) {
    if (site.parent().tree() instanceof ThrowTree) {
      site.child(creation.getIdentifier())
          .replace(Slip.EXCEPTION, 2, site.unit().alike().exceptions().get(0));
    } else if (creation.getArguments().isEmpty()
        && !site.inReach().methodsOf(unit.types().asElement(site.type())).isEmpty()) {
      Stream.concat(site.inReach().variables().stream(), Names.getters(site))
          .filter(other -> other.type().getKind() == TypeKind.INT)
          .forEach(
              other -> site.propose(Slip.VALUE, 3, Splice.insert(site.end() - 1, other.name())));
    }
  }

  private void swaps(List<? extends Tree> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      for (Tree other : arguments.subList(i + 1, arguments.size())) {
        EditSite one = site.child(arguments.get(i));
        if (site.fits(one.type(), site.child(other).type())
            && !one.text().equals(unit.text(other))) {
          site.propose(
              Slip.SWAPPED,
              2,
              "swapped",
              unit.replace(one.tree(), unit.text(other)),
              unit.replace(other, one.text()));
        }
      }
    }
  }

  private static void rename(EditSite select, CharSequence name, String other, Slip slip) {
    if (!other.contentEquals(name)) {
      // To call something else instead of one's own helper is to go round a fault in the helper.
      boolean isHelper =
          select.element() instanceof ExecutableElement method
              && method.getModifiers().contains(Modifier.PRIVATE);
      select.propose(
          slip, isHelper ? 3 : 2, new Splice(select.end() - name.length(), select.end(), other));
    }
  }
}
