package walkthrough.workshop.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import walkthrough.workshop.Home;
import walkthrough.workshop.compile.Javac;
import walkthrough.workshop.design.CompiledDesign;
import walkthrough.workshop.source.Folders;
import walkthrough.workshop.source.Sources;

/** Designs of one file: the model, with one slip. */
final class Mutants {
  private static final String MODEL =
      "contract/properties/src/main/java/walkthrough/properties/Model.java";

  private Mutants() {}

  static String source(String right, String wrong) {
    String model = Folders.text(Home.find().resolve(MODEL));
    assertThat(model).as("this test edits a copy of the model").contains(right);
    return model.replace("package walkthrough.properties;", "package mine;").replace(right, wrong);
  }

  static CompiledDesign compiled(String right, String wrong) {
    return CompiledDesign.of(
        "mutant", Javac.compile(new Sources(Map.of("Model.java", source(right, wrong)))));
  }

  /** Writes one to a folder, and returns the argument for {@code --design}. */
  static String written(Path folder, String right, String wrong) {
    Folders.write(folder.resolve("Model.java"), source(right, wrong));
    return folder.toString();
  }

  /** Where the model has this text, as a report gives it. */
  static String placeOf(String text) {
    String source = source(text, text);
    return "Model.java:"
        + (source.substring(0, source.indexOf(text)) + ".").lines().count();
  }
}
