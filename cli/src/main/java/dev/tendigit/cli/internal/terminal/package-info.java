/** What the interactive commands share of JLine. Nothing else loads it. */
@NullMarked
package dev.tendigit.cli.internal.terminal;

import org.jspecify.annotations.NullMarked;
