import java.util.*;
Scanner typing(String... lines) { return new Scanner(String.join("\n", lines) + "\n"); }
void show(Object value) { System.out.println(coach.check.Values.show(value)); }
