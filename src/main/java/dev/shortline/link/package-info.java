/**
 * Links, and the one way from a user's draft to a stored row and on to a visitor.
 *
 * <ul>
 *   <li>What a link is: {@code Link}, whose {@code LinkContent} is {@code Names}, {@code Labels} and {@code Routing}.
 *   <li>In: {@code LinkChecks} and {@code LinkLookups} judge a {@code LinkDraft}, and {@code LinkCreator} hands the link
 *       to {@code LinkInserter}. Every later change goes through the package {@code edit}.
 *   <li>Tables: {@code LinkRows}, {@code AddressRows}, {@code LinkTerms}, {@code GroupSizes} and {@code ClickCaps}.
 *   <li>Out: {@code Directory} gives the redirect a {@code Target}, and {@code Links} and {@code LinkViews} serve the API.
 *   <li>Hooks for higher packages: {@code LinkListener}, {@code LinkMoves}, {@code LinkFigures}, {@code LinkRanking} and
 *       {@code LinkHealth}.
 * </ul>
 */
package dev.shortline.link;
