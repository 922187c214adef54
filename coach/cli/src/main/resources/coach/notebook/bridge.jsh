import coach.notebook.*;
import coach.screen.Output;
import java.util.function.*;
import java.util.stream.*;
import static coach.notebook.Help.*;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;

getKernelInstance().getRenderer().createRegistration(Output.class).preferring(MIMEType.ANY).register(
    (output, context) -> new TreeMap<>(output.forms()).forEach(context.getOutputContainer()::putData));
void openTrack(String track, boolean teaching) throws Exception {
  Bridge kata = Bridge.to(java -> eval(java), output -> display(output), teaching);
  try {
    eval(coach.course.Resources.text("coach/notebook/intercept.jsh"));
  } catch (Exception anotherVersionOfIJava) {
    eval(coach.course.Resources.text("coach/notebook/startup.jsh"));
    getKernelInstance().getMagics().registerCellMagic("stage", (words, body) -> { kata.stage(words, body); return null; });
  }
  kata.open(track);
}

Scanner typing(String... lines) { return new Scanner(String.join("\n", lines) + "\n"); }
