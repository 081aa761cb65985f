/** The JavaScript host. The API itself is written in JavaScript, in {@code api.js}, over the thin bridges here. */
@NullMarked
package dev.tendigit.cli.internal.script;

import org.jspecify.annotations.NullMarked;
