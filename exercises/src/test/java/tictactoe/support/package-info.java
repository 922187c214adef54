/**
 * What the stage tests are written with.
 *
 * <p>A line such as {@code onEveryBoard(TicTacToe::isFull).agreesWithReference()} calls your method
 * on every board that play can reach, and compares each answer with the reference's. With {@code
 * agreesWith}, it is compared with a model's, to which the reference is held too.
 */
package tictactoe.support;
