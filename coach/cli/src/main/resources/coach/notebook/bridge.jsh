import coach.notebook.*;
import coach.tictactoe.Grid;
import java.util.function.*;
import java.util.stream.*;
import static coach.notebook.Bridge.hint;
import static coach.notebook.Pictures.challenge;
import static coach.notebook.Pictures.game;
import static coach.notebook.Pictures.lines;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;

getKernelInstance().getRenderer().createRegistration(Output.class).preferring(MIMEType.ANY).register(
    (output, context) -> new TreeMap<>(output.forms()).forEach(context.getOutputContainer()::putData));
void openTrack(String track) {
  Bridge kata = Bridge.to(java -> eval(java), output -> display(output));
  getKernelInstance().getMagics().registerCellMagic("stage", (words, body) -> { kata.stage(words, body); return null; });
  kata.open(track);
}

Scanner typing(String... lines) { return new Scanner(String.join("\n", lines) + "\n"); }

// IJava 1.4.0 pastes a magic's cell into a string literal, which breaks at the first quotation mark.
// This method takes the place of the one that does so.
Object cellMagic(String name, List<String> words, String body) throws Exception {
  return name.equals("stage")
      ? getKernelInstance().getMagics().applyCellMagic(name, words, body)
      : io.github.spencerpark.ijava.runtime.Magics.cellMagic(name, words, body);
}
