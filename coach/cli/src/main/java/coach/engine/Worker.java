package coach.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.sandbox.Guard;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.Serializable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** The JVM that learners' code runs in. It takes jobs on its input, and ends when that ends. */
final class Worker {
  static final String CANCEL = "cancel";

  /**
   * The replies begin after this byte. Before it, the JVM may have printed something of its own.
   */
  static final int READY = 0;

  private static volatile boolean busy;

  private Worker() {}

  public static void main(String[] args) throws IOException {
    System.out.write(READY);
    System.out.flush();
    ObjectOutputStream replies =
        new ObjectOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    replies.flush();
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    ExecutorService desk = Executors.newSingleThreadExecutor();
    Examiner examiner = new Examiner();
    try (ObjectInputStream jobs =
        new ObjectInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)))) {
      while (true) {
        if (jobs.readObject() instanceof Job job) {
          busy = true;
          desk.execute(() -> reply(replies, answer(examiner, job)));
        } else {
          cancel();
        }
      }
    } catch (IOException | ClassNotFoundException | InterruptedException parentIsGone) {
      System.exit(0);
    }
  }

  /** Each test of the job that is under way is ended as it begins. */
  private static void cancel() throws InterruptedException {
    for (int tries = 0; busy && tries < 500; tries++) {
      Guard.cancel();
      Thread.sleep(1);
    }
    if (busy) {
      System.exit(0);
    }
  }

  /** A reply, or the words of a fault of ours. */
  private static Serializable answer(Examiner examiner, Job job) {
    try {
      return examiner.examine(job);
    } catch (RuntimeException | Error e) {
      return e + (e.getCause() == null ? "" : ": " + e.getCause());
    }
  }

  private static void reply(ObjectOutputStream replies, Serializable answer) {
    busy = false;
    try {
      replies.writeObject(answer);
      replies.reset();
      replies.flush();
    } catch (IOException parentIsGone) {
      System.exit(0);
    }
  }
}
