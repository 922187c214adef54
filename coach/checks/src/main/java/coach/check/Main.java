package coach.check;

import static java.util.Objects.requireNonNull;

import coach.course.BadInput;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.stream.Stream;

/** Starts a program as the {@code java} command would. */
public final class Main {
  /** From this Java on, {@code main} need not be public or static, nor take anything. */
  private static final int PLAIN_MAIN = 25;

  private Main() {}

  /** Whether a method of this access and descriptor can begin a program on this JDK. */
  public static boolean isOne(int access, String descriptor) {
    return Runtime.version().feature() < PLAIN_MAIN
        ? Modifier.isPublic(access)
            && Modifier.isStatic(access)
            && descriptor.equals("([Ljava/lang/String;)V")
        : !Modifier.isPrivate(access) && descriptor.matches("\\((\\[Ljava/lang/String;)?\\)V");
  }

  /** Whatever the program throws comes out as it is. */
  public static void run(ClassLoader loader, String className) {
    try {
      Class<?> type = loader.loadClass(className);
      Method main =
          Stream.of(type.getDeclaredMethods())
              .filter(
                  it ->
                      it.getName().equals("main")
                          && isOne(
                              it.getModifiers(), org.objectweb.asm.Type.getMethodDescriptor(it)))
              .max(Comparator.comparingInt(Method::getParameterCount))
              .orElseThrow(() -> new BadInput(className + " has no main method."));
      main.setAccessible(true);
      Object self = null;
      if (!Modifier.isStatic(main.getModifiers())) {
        Constructor<?> maker = type.getDeclaredConstructor();
        maker.setAccessible(true);
        self = maker.newInstance();
      }
      main.invoke(
          self, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    } catch (InvocationTargetException e) {
      Main.<RuntimeException>rethrow(requireNonNull(e.getCause()));
    } catch (ReflectiveOperationException e) {
      throw new BadInput(className + " cannot be started.");
    }
  }

  @SuppressWarnings("unchecked") // Its main may declare any exception.
  private static <T extends Throwable> void rethrow(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
