/** Ports a program from one model to another. What is particular to a model comes from its rewrite rules. */
@NullMarked
package dev.tendigit.workshop.translate.internal;

import org.jspecify.annotations.NullMarked;
