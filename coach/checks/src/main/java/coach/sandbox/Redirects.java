package coach.sandbox;

import static java.util.stream.Collectors.toSet;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Sends each call that would end the run, stall it, or differ from one run to the next, to a
 * stand-in: a public static method of the same name, with the receiver as its first parameter.
 */
final class Redirects {
  /** Which classes' members may have stand-ins, and where those are. */
  private static final Map<Pattern, Class<?>> STAND_INS =
      Map.of(
          Pattern.compile(
                  "java/(lang/(System|Runtime|Thread|Boolean|Integer|Long)|util/(Scanner|logging/Logger|concurrent/TimeUnit))"),
              Traps.class,
          Pattern.compile(
                  "java/(lang/(System|(Strict)?Math)|time/(Clock|InstantSource)|util/(Objects|Collections|Random|UUID|Calendar|random/\\w+))"),
              Chance.class,
          Pattern.compile("java/util/(Set|Map|stream/Collectors)"), Ordered.class);

  private static final Set<String> OFFERED =
      STAND_INS.values().stream()
          .flatMap(
              type ->
                  Stream.of(type.getMethods())
                      .filter(method -> Modifier.isStatic(method.getModifiers()))
                      .map(
                          method ->
                              type.getName() + method.getName() + Type.getMethodDescriptor(method)))
          .collect(toSet());

  /** Constructors that read the clock or the system's dice, and so are given a seed or a time. */
  private static final Set<String> SEEDED =
      Set.of("java/util/Random", "java/util/SplittableRandom", "java/util/Date");

  private static final String REFUSAL = "java/lang/IllegalArgumentException";

  private static final Pattern KEYED_BY_ADDRESS =
      Pattern.compile("(Set|Map)<(\\[|Ljava/lang/(Object|StringBu))");

  private static final Handle IN_ORDER =
      new Handle(
          Opcodes.H_INVOKESTATIC,
          Type.getInternalName(Ordered.class),
          "link",
          "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
          false);

  /** Classes that cannot be seeded give way to a plain one. */
  private final Map<String, String> replaced =
      new HashMap<>(
          Map.of(
              "java/util/concurrent/ThreadLocalRandom", "java/util/Random",
              "java/security/SecureRandom", "java/util/Random",
              "java/util/WeakHashMap", "java/util/HashMap"));

  private final boolean hashesAddresses;

  Redirects(List<ClassNode> all) {
    // The hash of an array or an enum cannot be fixed, so tables that may hold one keep their
    // order.
    hashesAddresses = all.stream().anyMatch(Redirects::hashesAddresses);
    if (hashesAddresses) {
      replaced.put("java/util/HashMap", "java/util/LinkedHashMap");
      replaced.put("java/util/WeakHashMap", "java/util/LinkedHashMap");
      replaced.put("java/util/HashSet", "java/util/LinkedHashSet");
    }
  }

  private static boolean hashesAddresses(ClassNode type) {
    Stream<String> inMethods =
        type.methods.stream()
            .flatMap(
                method ->
                    Stream.concat(
                        Stream.ofNullable(method.signature),
                        Stream.ofNullable(method.localVariables)
                            .flatMap(List::stream)
                            .map(local -> local.signature)));
    return (type.access & Opcodes.ACC_ENUM) != 0
        || Stream.concat(inMethods, type.fields.stream().map(field -> field.signature))
            .anyMatch(signature -> signature != null && KEYED_BY_ADDRESS.matcher(signature).find());
  }

  static MethodInsnNode trap(String name, String descriptor) {
    return callOf(Traps.class, name, descriptor);
  }

  /** A copy, whose own methods come first and in the same order. */
  ClassNode applyTo(ClassNode original) {
    ClassNode type = new ClassNode();
    original.accept(new ClassRemapper(type, new Renames(replaced)));
    for (MethodNode method : List.copyOf(type.methods)) {
      for (AbstractInsnNode next : method.instructions.toArray()) {
        if (next instanceof MethodInsnNode call) {
          redirect(method.instructions, call);
        } else if (next instanceof MultiANewArrayInsnNode array
            && array.desc.equals("[[C")
            && array.dims == 2) {
          method.instructions.set(array, trap("newTable", "(II)[[C"));
        } else if (next instanceof InvokeDynamicInsnNode dynamic
            && dynamic.bsm.getName().endsWith("etafactory")) {
          dynamic.bsmArgs[1] = redirect(type, (Handle) dynamic.bsmArgs[1]);
        }
      }
    }
    if (type.superName.equals("java/lang/Object")
        && (type.access & Opcodes.ACC_INTERFACE) == 0
        && type.methods.stream()
            .noneMatch(method -> (method.name + method.desc).equals("hashCode()I"))) {
      addHashCode(type);
    }
    return type;
  }

  /** Tells whether it changed anything. */
  private boolean redirect(InsnList code, MethodInsnNode call) {
    boolean isStatic = call.getOpcode() == Opcodes.INVOKESTATIC;
    String member = call.name + call.desc;
    String asStatic = isStatic ? call.desc : "(L" + call.owner + ";" + call.desc.substring(1);
    if (member.equals("<init>()V") && SEEDED.contains(call.owner)) {
      code.insertBefore(
          call,
          callOf(Chance.class, call.owner.endsWith("Date") ? "currentTimeMillis" : "seed", "()J"));
      call.desc = "(J)V";
    } else if (member.equals("<init>()V") && call.owner.equals("java/util/GregorianCalendar")) {
      Stream.of(1970, 0, 1).forEach(part -> code.insertBefore(call, new LdcInsnNode(part)));
      call.desc = "(III)V";
    } else if (call.owner.equals(REFUSAL)
        && member.equals("<init>(Ljava/lang/String;)V")
        && newOf(call) instanceof TypeInsnNode made) {
      made.desc = Type.getInternalName(Refused.class);
      call.owner = made.desc;
    } else if (call.owner.startsWith("java/time/")
        && call.name.equals("now")
        && !call.desc.contains("Clock;")) {
      int end = call.desc.indexOf(')') + 1;
      code.insertBefore(
          call,
          callOf(
              Chance.class,
              end == 2 ? "systemUTC" : "system",
              call.desc.substring(0, end) + "Ljava/time/Clock;"));
      call.desc = "(Ljava/time/Clock;)" + call.desc.substring(end);
    } else if (isStatic && call.name.equals("of") && call.owner.matches("java/util/(Set|Map)")) {
      code.set(
          call,
          new InvokeDynamicInsnNode(
              call.owner.endsWith("Set") ? "setOf" : "mapOf", call.desc, IN_ORDER));
    } else if (member.equals("hashCode()I")
        && call.getOpcode() != Opcodes.INVOKESPECIAL
        && !isStatic) {
      code.set(call, callOf(Chance.class, "hashOf", "(Ljava/lang/Object;)I"));
    } else if (member.equals("hashCode()I") && call.owner.equals("java/lang/Object")) {
      code.set(call, callOf(Chance.class, "identityHashCode", "(Ljava/lang/Object;)I"));
    } else if (member.equals("printStackTrace()V") && call.owner.startsWith("java/")) {
      code.set(call, trap(call.name, "(Ljava/lang/Throwable;)V"));
    } else {
      Optional<Class<?>> standIn = standInFor(call, asStatic);
      standIn.ifPresent(type -> code.set(call, callOf(type, call.name, asStatic)));
      return standIn.isPresent();
    }
    return true;
  }

  /** The instruction that makes the object, if the constructor is handed a plain constant. */
  private static @Nullable AbstractInsnNode newOf(MethodInsnNode call) {
    AbstractInsnNode argument = call.getPrevious();
    AbstractInsnNode copy = argument instanceof LdcInsnNode ? argument.getPrevious() : null;
    return copy != null
            && copy.getOpcode() == Opcodes.DUP
            && copy.getPrevious().getOpcode() == Opcodes.NEW
        ? copy.getPrevious()
        : null;
  }

  private Optional<Class<?>> standInFor(MethodInsnNode call, String asStatic) {
    if (!call.owner.startsWith("java/") || (call.name.matches("to(Set|Map)") && !hashesAddresses)) {
      return Optional.empty();
    }
    return STAND_INS.entrySet().stream()
        .filter(
            each ->
                OFFERED.contains(each.getValue().getName() + call.name + asStatic)
                    && each.getKey().matcher(call.owner).matches())
        .<Class<?>>map(Map.Entry::getValue)
        .findAny();
  }

  /** A reference such as {@code Random::new} becomes one to a new method that makes the call. */
  private Handle redirect(ClassNode type, Handle to) {
    boolean makes = to.getTag() == Opcodes.H_NEWINVOKESPECIAL;
    boolean isStatic = to.getTag() == Opcodes.H_INVOKESTATIC;
    String owner = Type.getObjectType(to.getOwner()).getDescriptor();
    String descriptor =
        makes
            ? to.getDesc().replace(")V", ")" + owner)
            : isStatic ? to.getDesc() : "(" + owner + to.getDesc().substring(1);
    MethodNode bridge =
        new MethodNode(
            Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
            "reference$" + type.methods.size(),
            descriptor,
            null,
            null);
    if (makes) {
      bridge.visitTypeInsn(Opcodes.NEW, to.getOwner());
      bridge.visitInsn(Opcodes.DUP);
    }
    for (Type parameter : Type.getArgumentTypes(descriptor)) {
      bridge.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), bridge.maxLocals);
      bridge.maxLocals += parameter.getSize();
    }
    int opcode =
        makes
            ? Opcodes.INVOKESPECIAL
            : isStatic
                ? Opcodes.INVOKESTATIC
                : to.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
    MethodInsnNode call =
        new MethodInsnNode(opcode, to.getOwner(), to.getName(), to.getDesc(), to.isInterface());
    bridge.instructions.add(call);
    bridge.visitInsn(Type.getReturnType(descriptor).getOpcode(Opcodes.IRETURN));
    bridge.maxStack = bridge.maxLocals + 5;
    if (!redirect(bridge.instructions, call)) {
      return to;
    }
    type.methods.add(bridge);
    return new Handle(
        Opcodes.H_INVOKESTATIC,
        type.name,
        bridge.name,
        descriptor,
        (type.access & Opcodes.ACC_INTERFACE) != 0);
  }

  /**
   * The JDK's tables ask an object for its hash themselves, so the object must know a fixed one.
   */
  private static void addHashCode(ClassNode type) {
    MethodNode method =
        new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "hashCode", "()I", null, null);
    method.visitVarInsn(Opcodes.ALOAD, 0);
    method.instructions.add(callOf(Chance.class, "identityHashCode", "(Ljava/lang/Object;)I"));
    method.visitInsn(Opcodes.IRETURN);
    method.visitMaxs(1, 1);
    type.methods.add(method);
  }

  private static MethodInsnNode callOf(Class<?> type, String name, String descriptor) {
    return new MethodInsnNode(
        Opcodes.INVOKESTATIC, Type.getInternalName(type), name, descriptor, false);
  }
}
