package coach.report;

import coach.course.Resources;
import com.samskivert.mustache.Mustache;

/** A Mustache template of the resources. What is put in it is escaped, for HTML and XML alike. */
record Template(com.samskivert.mustache.Template compiled) {
  static Template named(String name) {
    return new Template(Mustache.compiler().emptyStringIsFalse(true).compile(resource(name)));
  }

  static String resource(String name) {
    return Resources.text("coach/report/" + name);
  }

  String fill(Object values) {
    return compiled.execute(values);
  }
}
