/** Turns a program's operations into JVM bytecode. It knows no model. */
@NullMarked
package dev.tendigit.compiler.internal;

import org.jspecify.annotations.NullMarked;
