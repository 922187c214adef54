/**
 * What the stage tests are written with.
 *
 * <p>A line such as {@code onEveryBoard(TicTacToe::isFull).agreesWith(Model::isFull)} calls your
 * method on every board that play can reach, and compares each answer with the {@link
 * tictactoe.support.Model}'s. The reference in {@code solutions/} is held to the very same lines,
 * so code that agrees with the model agrees with the reference too.
 */
package tictactoe.support;
