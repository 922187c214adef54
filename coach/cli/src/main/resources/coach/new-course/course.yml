name: Java labs
about: Learn Java, one stage at a time.
package: PACKAGE
