package coach.edits;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The variables and methods that code at one site can use. */
record InReach(EditSite site) {
  /** Something that can be written here to get a value. */
  record Named(String name, TypeMirror type) {}

  /**
   * The variables that can be seen from here, nearest first. A hidden field has its {@code this}.
   */
  List<Named> variables() {
    Map<String, Named> seen = new LinkedHashMap<>();
    boolean isStatic = site.isStatic();
    for (EditSite around : site.outwards().skip(1).toList()) {
      boolean isClass = around.tree() instanceof ClassTree;
      for (Tree tree : declaredIn(around.tree())) {
        if (tree instanceof VariableTree variable
            && (isClass
                ? !isStatic || EditSite.isStatic(around.child(tree).element())
                : site.unit().end(tree) <= site.start())) {
          String name =
              (isClass && seen.containsKey(variable.getName().toString()) ? "this." : "")
                  + variable.getName();
          seen.putIfAbsent(name, new Named(name, around.child(tree).type()));
        }
      }
    }
    return List.copyOf(seen.values());
  }

  private static List<? extends Tree> declaredIn(Tree tree) {
    return switch (tree.getKind()) {
      case BLOCK -> ((BlockTree) tree).getStatements();
      case FOR_LOOP -> ((ForLoopTree) tree).getInitializer();
      case ENHANCED_FOR_LOOP -> List.of(((EnhancedForLoopTree) tree).getVariable());
      case CATCH -> List.of(((CatchTree) tree).getParameter());
      case LAMBDA_EXPRESSION -> ((LambdaExpressionTree) tree).getParameters();
      case METHOD -> ((MethodTree) tree).getParameters();
      default -> tree instanceof ClassTree type ? type.getMembers() : List.of();
    };
  }

  /** Whether this is a field that nothing in the file gives a value. */
  boolean isNeverSet(@Nullable Element element) {
    return element != null
        && element.getKind() == ElementKind.FIELD
        && site.unit().trees().getTree(element) instanceof VariableTree field
        && field.getInitializer() == null
        && site.inside(ClassTree.class).orElseThrow().inwards().stream()
            .noneMatch(use -> use.isTarget() && element.equals(use.element()));
  }

  /** The methods of a type, if it is the learner's. */
  List<ExecutableElement> methodsOf(@Nullable Element type) {
    return type == null || site.unit().trees().getTree(type) == null
        ? List.of()
        : ElementFilter.methodsIn(type.getEnclosedElements()).stream()
            .filter(
                method ->
                    !method.getSimpleName().toString().matches("main|hashCode|toString|equals"))
            .toList();
  }

  /** The methods that can be called from here by their name alone. */
  List<ExecutableElement> ownMethods() {
    boolean isStatic = site.isStatic();
    return methodsOf(site.inside(ClassTree.class).orElseThrow().element()).stream()
        .filter(method -> !isStatic || EditSite.isStatic(method))
        .toList();
  }
}
