// Each notebook's first cell runs this. The rest is in the jar, in the package coach.notebook.
{
  File jar = new File(new File("setup.jsh").exists() ? ".." : ".", "coach/cli/target/kata.jar");
  if (jar.exists()) {
    Object isForTeaching;
    try {
      isForTeaching = eval("teaching");
    } catch (Exception notDeclared) {
      isForTeaching = false;
    }
    // The imports below make the kernel forget both variables.
    String open = "openTrack(\"" + track + "\", " + isForTeaching + ")";
    getKernelInstance().addToClasspath(jar.getCanonicalPath());
    eval("eval(coach.course.Resources.text(\"coach/notebook/bridge.jsh\"))");
    eval(open);
  } else {
    System.out.println("The kata is not built yet. In a terminal, in the folder that holds notebooks/, run");
    System.out.println("  ./kata check\nand then run this cell again.");
  }
}
