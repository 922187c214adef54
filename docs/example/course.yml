name: First steps in Java
about: Ten short labs on text, loops, arrays, a class and a menu.
package: cs1.labs
