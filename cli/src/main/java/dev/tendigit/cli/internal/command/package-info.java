/** One Picocli command a class: its options, its help, and the call that does the work. */
@NullMarked
package dev.tendigit.cli.internal.command;

import org.jspecify.annotations.NullMarked;
