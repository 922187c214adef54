package coach.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.Bundle;
import coach.course.Course;
import coach.judge.Judge;
import coach.sandbox.Guard;
import coach.sandbox.Scope;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;

/**
 * The JVM that learners' code runs in. It takes the course and then jobs on its input, and ends
 * when that ends.
 */
final class Worker {
  static final String CANCEL = "cancel";

  /**
   * The replies begin after this byte. Before it, the JVM may have printed something of its own.
   */
  static final int READY = 0;

  private Worker() {}

  public static void main(String[] args) throws IOException {
    System.out.write(READY);
    System.out.flush();
    ObjectOutputStream replies =
        new Wire.Out(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    replies.flush();
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    ExecutorService desk = Executors.newSingleThreadExecutor();
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    Course course = new Course(Bundle.readFrom(in));
    Judge judge = new Judge(course, Integer.parseInt(args[0]));
    AtomicBoolean latest = new AtomicBoolean();
    try (ObjectInputStream jobs = new Wire.In(in, course)) {
      while (true) {
        if (jobs.readObject() instanceof Job<?> job) {
          AtomicBoolean cancelled = new AtomicBoolean();
          latest = cancelled;
          desk.execute(() -> reply(replies, answer(judge, job, cancelled::get)));
        } else {
          latest.set(true);
        }
      }
    } catch (IOException | ClassNotFoundException parentIsGone) {
      System.exit(0);
    }
  }

  /** A reply, or the words of a fault of ours. */
  private static Serializable answer(Judge judge, Job<?> job, BooleanSupplier cancelled) {
    try {
      return new Reply(job.run(judge, Scope.ALL.until(cancelled)), Guard.isSpoiled());
    } catch (CancellationException e) {
      return new Reply(null, Guard.isSpoiled());
    } catch (RuntimeException | Error e) {
      return e + (e.getCause() == null ? "" : ": " + e.getCause());
    }
  }

  private static void reply(ObjectOutputStream replies, Serializable answer) {

    try {
      replies.writeObject(answer);
      replies.reset();
      replies.flush();
    } catch (IOException parentIsGone) {
      System.exit(0);
    }
  }
}
