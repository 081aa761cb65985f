/** The JavaScript engine, its confinement, and the bridges that api.js calls. */
@NullMarked
package dev.tendigit.script.internal;

import org.jspecify.annotations.NullMarked;
