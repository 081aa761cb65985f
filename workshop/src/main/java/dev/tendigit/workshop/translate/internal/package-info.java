/** Ports a program from one model to another. It knows no model: it goes by operations and rewrite rules. */
@NullMarked
package dev.tendigit.workshop.translate.internal;

import org.jspecify.annotations.NullMarked;
