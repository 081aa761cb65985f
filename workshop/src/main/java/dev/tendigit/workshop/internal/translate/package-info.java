/** Ports a program from one model to another. What is particular to a model comes from its craft. */
@NullMarked
package dev.tendigit.workshop.internal.translate;

import org.jspecify.annotations.NullMarked;
