package coach.engine;

import coach.course.Course;
import coach.course.Stage;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/**
 * Object streams between an engine and its worker. Each end has the course, so a stage goes by its
 * id.
 */
final class Wire {
  private record StageId(String id) implements Serializable {}

  private Wire() {}

  static final class Out extends ObjectOutputStream {
    Out(OutputStream out) throws IOException {
      super(out);
      enableReplaceObject(true);
    }

    @Override
    protected Object replaceObject(Object value) {
      return value instanceof Stage stage ? new StageId(stage.id()) : value;
    }
  }

  static final class In extends ObjectInputStream {
    private final Course course;

    In(InputStream in, Course course) throws IOException {
      super(in);
      this.course = course;
      enableResolveObject(true);
    }

    @Override
    protected Object resolveObject(Object value) {
      return value instanceof StageId stage ? course.find(stage.id()) : value;
    }
  }
}
