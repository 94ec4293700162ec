package walkthrough.workshop.design;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;
import walkthrough.workshop.Home;
import walkthrough.workshop.source.Folders;
import walkthrough.workshop.source.NewFolder;
import walkthrough.workshop.source.Sources;

/**
 * An attempt or a design that a learner edits: sources, a pom for an IDE, and the files that it
 * began from. Those are zipped so that no editor or compiler takes them for the work.
 *
 * @param root the project, which it is beneath
 */
public record WorkFolder(Path root, Path path) {
  public Path original() {
    return path.resolve(".original.zip");
  }

  public void make(Sources files, Sources original) {
    NewFolder.make(path, draft -> fill(draft, files, original));
  }

  /** Moves everything to a new folder beside this one, which it returns, and starts again. */
  public Path reset(Sources files, Sources original) {
    Path saved = Stream.iterate(1, n -> n + 1)
        .map(n -> path.resolveSibling(path.getFileName() + ".saved-" + n))
        .filter(folder -> !Files.exists(folder, LinkOption.NOFOLLOW_LINKS))
        .findFirst()
        .orElseThrow();
    Folders.moveContents(path, saved);
    fill(path, files, original);
    return saved;
  }

  /** Does nothing if it has one. */
  public void addPom() {
    addPom(path);
  }

  private void fill(Path folder, Sources files, Sources original) {
    files.addTo(folder);
    original.zip(new WorkFolder(root, folder).original());
    addPom(folder);
  }

  private void addPom(Path folder) {
    String name = Folders.shown(root, path);
    Folders.addIfAbsent(
        folder.resolve("pom.xml"),
        Folders.text(Home.find().resolve("workshop/templates/folder-pom.xml"))
            .replace(
                "JAR_FOLDER",
                "../".repeat(name.split("/", -1).length)
                    + (Home.isKit(root) ? "lib" : "workshop/cli/target"))
            .replace("PROJECT_NAME", name.replaceAll("[^\\w-]", "-")));
  }
}
