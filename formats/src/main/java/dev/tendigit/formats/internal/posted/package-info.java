/** The finished pages that Tendigit writes for posting, as text, Markdown and HTML, and reads back. */
@NullMarked
package dev.tendigit.formats.internal.posted;

import org.jspecify.annotations.NullMarked;
