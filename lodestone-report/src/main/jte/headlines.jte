@import org.lodestone.report.Numbers
@param org.lodestone.report.Report report
<section id="headlines">
<h2>Headline numbers</h2>
<p class="introduction">Each is beside the value that its paper found on its own images, so a difference need not be an
error. Intervals come from resampling the data: for images, whole images at a time.</p>
<div class="scroll">
<table class="headlines">
<thead><tr><th></th><th>Measured</th><th>95 % interval</th><th>Published</th></tr></thead>
@for(int i = 0; i < report.sections().size(); i++)
!{var section = report.sections().get(i);}
@if(!section.headlines().isEmpty())
<tbody>
<tr class="group"><th colspan="4"><a href="#section-${i + 1}">${section.title()}</a> <small>${section.source()}</small></th></tr>
@for(var headline : section.headlines())
<tr>
<th scope="row">${headline.label()}@if(!headline.estimate().note().isEmpty())<span class="note">${headline.estimate().note()}</span>@endif</th>
<td class="${headline.estimate().isWithheld() ? "quiet" : "value"}">${Numbers.value(headline.estimate())}</td>
<td class="quiet">${Numbers.interval(headline.estimate())}</td>
<td>${headline.published()}</td>
</tr>
@endfor
</tbody>
@endif
@endfor
</table>
</div>
</section>
